coach-refused = لا يمكن عرض ذلك
coach-game-over = انتهت المباراة
coach-result =
    { $result ->
        [x] فاز X
        [o] فاز O
       *[draw] انتهت المباراة بالتعادل
    }
coach-right = أحسنت
coach-what-follows = إلى أين تقود هذه الحركة
coach-try-again = محاولة أخرى
coach-show-me = أرِني
coach-here = هنا
coach-hinted-move = الحركة هي { $move }.
coach-why = لماذا؟
coach-less = أقل
coach-analyse = تحليل
coach-back-to-analysis = العودة إلى التحليل
coach-review = مراجعة
coach-percent = { NUMBER($percent, maximumFractionDigits: 0) }%
coach-position-failed = تعذّر تحميل الوضعية.
