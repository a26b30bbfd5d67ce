you-failed = تعذّر تحميل تقدمك.
you-with-account = تقدمك ينتقل مع حسابك.
you-without-account = تقدمك محفوظ في هذا المتصفح.
you-sign-in = احفظه في حساب

you-opponents = الخصوم
you-opponents-summary = هزمت { $beaten } من 10 · النجوم: { $stars } من { $most }
you-to-opponents = اختيار خصم

you-habits = الأخطاء
you-habits-summary = ما يجده المدرب في مبارياتك
you-exercises =
    { $learned ->
        [0] قيد التدريب: { $open }
       *[other] قيد التدريب: { $open } · أتقنت تمامًا: { $learned }
    }
you-to-mistakes = تصحيحها
you-habits-too-few =
    { $needed ->
        [zero] بعد مراجعة { $needed } مباراة، ستظهر هنا أنواع الأخطاء التي صارت أقل.
        [one] بعد مراجعة مباراة واحدة، ستظهر هنا أنواع الأخطاء التي صارت أقل.
        [two] بعد مراجعة مباراتين، ستظهر هنا أنواع الأخطاء التي صارت أقل.
        [few] بعد مراجعة { $needed } مباريات، ستظهر هنا أنواع الأخطاء التي صارت أقل.
        [many] بعد مراجعة { $needed } مباراة، ستظهر هنا أنواع الأخطاء التي صارت أقل.
       *[other] بعد مراجعة { $needed } مباراة، ستظهر هنا أنواع الأخطاء التي صارت أقل.
    }
you-habits-so-far = { $count } من { $needed }
you-habits-none = لم يجد المدرب في مبارياتك الأخيرة أخطاء من نوع بعينه.
you-habits-key =
    { $half ->
        [zero] آخر { $half } مباراة مما راجعه المدرب لك، مقارنةً بالعدد نفسه قبل ذلك.
        [one] آخر مباراة واحدة مما راجعه المدرب لك، مقارنةً بالعدد نفسه قبل ذلك.
        [two] آخر مباراتين مما راجعه المدرب لك، مقارنةً بالعدد نفسه قبل ذلك.
        [few] آخر { $half } مباريات مما راجعه المدرب لك، مقارنةً بالعدد نفسه قبل ذلك.
        [many] آخر { $half } مباراة مما راجعه المدرب لك، مقارنةً بالعدد نفسه قبل ذلك.
       *[other] آخر { $half } مباراة مما راجعه المدرب لك، مقارنةً بالعدد نفسه قبل ذلك.
    }
you-habit-rarer = في تناقص
you-habit-earlier = { $count } سابقًا
you-habit-lately = { $count } مؤخرًا
you-habit =
    { $habit ->
        [sending] الإرسال إلى لوحة خاطئة
        [free_moves] منح حركات حرة
        [defence] إغفال التهديدات
        [chances] تضييع فرصك
        [lines] نسيان خطوط اللوحات
        [safe_moves] نفاد الحركات الآمنة
        [traps] تفويت نصب الفخاخ
        [sacrifices] الحذر الزائد
       *[other] أخطاء أخرى
    }

you-puzzles = الألغاز
you-puzzles-summary = تصنيفك بعد كل لغز
you-to-puzzles = حل لغز
you-daily-streak =
    { $days ->
        [zero] { $days } يوم على التوالي
        [one] يوم واحد على التوالي
        [two] يومان على التوالي
        [few] { $days } أيام على التوالي
        [many] { $days } يومًا على التوالي
       *[other] { $days } يوم على التوالي
    }
you-best-run = أطول سلسلة: { $run } على التوالي
you-no-puzzles = سيُرسم تصنيفك هنا بعد ألغازك الأولى.
you-puzzles-earlier = تصنيفك { $rating }.
you-online = عبر الإنترنت
you-online-summary = تصنيفك بعد كل مباراة مصنَّفة
you-to-profile = ملفك الشخصي
you-online-away = سيظهر تصنيفك عبر الإنترنت هنا حين يمكن الوصول إلى الخادم.

you-games = المباريات
you-games-summary = آخر ما لعبت
you-to-games = كل المباريات
you-record = مؤخرًا: فوز { $won }، تعادل { $drawn }، خسارة { $lost }
