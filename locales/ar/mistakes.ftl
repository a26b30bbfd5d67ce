mistakes-title = أخطاؤك
mistakes-failed = تعذّر تحميل أخطائك.
mistakes-count = { $number } من { $count }
mistakes-to-today = العودة إلى «اليوم»

mistakes-ask = ابحث عن حركة أفضل
mistakes-ask-detail = في مباراتك يوم { DATETIME($date, day: "numeric", month: "long") }، لعبت في الخانة المحددة. ما حركتك الآن؟
mistakes-shown = هذه هي الحركة
mistakes-next = التالي
mistakes-finish = إنهاء
mistakes-back-in =
    { $days ->
        [zero] يعود بعد { $days } يوم
        [one] يعود غدًا
        [two] يعود بعد يومين
        [few] يعود بعد { $days } أيام
        [many] يعود بعد { $days } يومًا
       *[other] يعود بعد { $days } يوم
    }
mistakes-learned = أتقنته تمامًا

mistakes-none = لا شيء للإعادة
mistakes-done = تدريب جيد
mistakes-how = حين تفوتك في مباراة حركة أفضل بوضوح، تعود الوضعية إلى هنا لمحاولة ثانية.
mistakes-next-in =
    { $days ->
        [zero] يعود التمرين التالي بعد { $days } يوم. وسينتظر حتى يتوفر لديك وقت.
        [one] يعود التمرين التالي غدًا. وسينتظر حتى يتوفر لديك وقت.
        [two] يعود التمرين التالي بعد يومين. وسينتظر حتى يتوفر لديك وقت.
        [few] يعود التمرين التالي بعد { $days } أيام. وسينتظر حتى يتوفر لديك وقت.
        [many] يعود التمرين التالي بعد { $days } يومًا. وسينتظر حتى يتوفر لديك وقت.
       *[other] يعود التمرين التالي بعد { $days } يوم. وسينتظر حتى يتوفر لديك وقت.
    }
mistakes-more-waiting = هذا يكفي ليوم واحد. وهناك المزيد متى شئت.
mistakes-more = تجربة المزيد
