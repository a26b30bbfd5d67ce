analysis-title = التحليل
analysis-empty-board = البدء من لوحة فارغة
analysis-failed = تعذّر تحليل الوضعية.
analysis-chances = فرص فوز X: { $x }%، وفرص فوز O: { $o }%

analysis-best-moves = أفضل الحركات
analysis-openings = الافتتاحيات
analysis-engine = إظهار تقييمات المحرك
analysis-no-moves = لم يبقَ شيء
analysis-all-proven = مؤكدة
analysis-depth = عمق { $depth }
analysis-depth-so-far = عمق { $depth }…
analysis-proven =
    { $proof ->
        [win] فوز
        [loss] خسارة
       *[draw] تعادل
    }
analysis-proven-in =
    { $proof ->
        [win] فوز في { $moves }
        [loss] خسارة في { $moves }
       *[draw] تعادل في { $moves }
    }
analysis-proven-in-short =
    { $proof ->
        [win] ف{ $moves }
        [loss] خ{ $moves }
       *[draw] ت{ $moves }
    }
analysis-legend = كل خانة تعرض فرص فوز صاحب الدور.
analysis-legend-proven = «ف3» فوز في 3 حركات، و«خ3» خسارة في 3.

analysis-variations = المسارات
analysis-main-line = المسار الرئيسي
analysis-all-lines = كل المسارات
analysis-promote-variation = ترقية هذا المسار
analysis-delete-variation = حذف هذا المسار
analysis-delete-question = حذف { $move }؟
analysis-delete-detail =
    { $others ->
        [0] تُحذف معها أي ملاحظات عليها.
        [one] تُحذف معها الحركة التي بعدها، وأي ملاحظات على هذه الحركات.
        [two] تُحذف معها الحركتان اللتان بعدها، وأي ملاحظات على هذه الحركات.
        [few] تُحذف معها { $others } حركات بعدها، وأي ملاحظات على هذه الحركات.
        [many] تُحذف معها { $others } حركة بعدها، وأي ملاحظات على هذه الحركات.
       *[other] تُحذف معها { $others } حركة بعدها، وأي ملاحظات على هذه الحركات.
    }
analysis-delete = حذف

analysis-annotate = تعليق أو رسم
analysis-stop-annotating = إنهاء التعليق
analysis-comment = تعليق
analysis-comment-on = تعليق على { $move }
analysis-comment-on-start = تعليق على البداية
analysis-draw = أسهم
analysis-draw-start = اسحب، أو اضغط حيث يبدأ السهم
analysis-draw-end = اضغط نهايته، أو الخانة نفسها لرسم حلقة
analysis-erase-arrows = مسح الكل
analysis-too-many-arrows =
    { $most ->
        [zero] الحد الأقصى للوضعية { $most } سهم.
        [one] الحد الأقصى للوضعية سهم واحد.
        [two] الحد الأقصى للوضعية سهمان.
        [few] الحد الأقصى للوضعية { $most } أسهم.
        [many] الحد الأقصى للوضعية { $most } سهمًا.
       *[other] الحد الأقصى للوضعية { $most } سهم.
    }
analysis-delete-move = حذف الحركة
analysis-done = تم
analysis-arrow = سهم من { $from } إلى { $to }.
analysis-ring = حلقة حول { $cell }.

analysis-set-up = إعداد
analysis-paste = لصق
analysis-share = مشاركة
analysis-shared-question = ما حركتك هنا؟
analysis-position = الوضعية نصًا
analysis-play-from-here = اللعب من هنا
analysis-play = لعب

editor-title = إعداد وضعية
editor-how = ضغطة على الخانة تضع X، وثانية تضع O، وثالثة تمسح.
editor-ready = هذه الوضعية جاهزة للتحليل.
editor-failed = تعذّر فحص الوضعية.
editor-turn = صاحب الدور
editor-forced = اللعب في
editor-board = اللوحة { $place }
editor-any-board = أي لوحة مفتوحة
editor-clear = مسح اللوحة
