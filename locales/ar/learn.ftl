learn-title = تعلّم باللعب
learn-intro = دروس قصيرة على اللوحة، كل منها في دقيقة أو دقيقتين، من حركتك الأولى إلى خطط الفوز.
learn-rules = القواعد
learn-openings = الافتتاحيات
learn-failed = تعذّر تحميل الدروس.
learn-progress =
    { $lessons ->
        [zero] أنجزت { $done } من أصل { $lessons } درس
        [one] أنجزت { $done } من أصل درس واحد
        [two] أنجزت { $done } من أصل درسين
        [few] أنجزت { $done } من أصل { $lessons } دروس
        [many] أنجزت { $done } من أصل { $lessons } درسًا
       *[other] أنجزت { $done } من أصل { $lessons } درس
    }
learn-all-done = أنهيت كل الدروس
learn-start = بدء
learn-continue = مواصلة
learn-to-puzzles = تجربة لغز
learn-lesson-new =
    { $steps ->
        [zero] الدرس { $number } · { $steps } خطوة
        [one] الدرس { $number } · خطوة واحدة
        [two] الدرس { $number } · خطوتان
        [few] الدرس { $number } · { $steps } خطوات
        [many] الدرس { $number } · { $steps } خطوة
       *[other] الدرس { $number } · { $steps } خطوة
    }
learn-lesson-begun =
    { $steps ->
        [zero] الدرس { $number } · { $done } من أصل { $steps } خطوة
        [one] الدرس { $number } · { $done } من أصل خطوة واحدة
        [two] الدرس { $number } · { $done } من أصل خطوتين
        [few] الدرس { $number } · { $done } من أصل { $steps } خطوات
        [many] الدرس { $number } · { $done } من أصل { $steps } خطوة
       *[other] الدرس { $number } · { $done } من أصل { $steps } خطوة
    }
learn-lesson-done = الدرس { $number } · مكتمل

lesson-failed = تعذّر تحميل الدرس.
lesson-all = كل الدروس
lesson-done = تم
lesson-step = الخطوة { $number } من { $steps }
lesson-solution = العب في الخانة المحددة
lesson-again = مرة أخرى
lesson-next-step = التالي
lesson-complete = اكتمل الدرس!
lesson-next = الدرس التالي
lesson-finish = إنهاء
