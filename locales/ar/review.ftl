review-title = المراجعة
review-to-game = العودة إلى المباراة

review-reading = جارٍ فحص المباراة…
review-working = تجري المراجعة
review-method = يقارن المدرب كل حركة بالحركة الأفضل.
review-stopped = توقفت المراجعة قبل أن تكتمل

review-you = أنت
review-unnamed-x = إكس
review-unnamed-o = دائرة
review-accuracy = الدقة
review-chances = فرص الفوز
review-chances-at =
    { $ply ->
        [0] في البداية، فرص X: { $x }%، وفرص O: { $o }%
       *[other] بعد الحركة { $ply }، فرص X: { $x }%، وفرص O: { $o }%
    }

review-decisive = الحركة الحاسمة
review-turning-point = نقطة التحول
review-first-slip = هنا بدأ التعثر
review-your-best = أفضل لحظاتك
review-best = أفضل لحظة
review-mistake = حركة مكلفة
review-earlier-mistake = قبل ذلك: حركة مكلفة
review-stop = { $number } من { $stops }
review-previous-moment = اللحظة السابقة
review-next-moment = اللحظة التالية
review-legend-move =
    { $who ->
        [you] حركتك
        [them] حركة خصمك
       *[other] حركة { $mark }
    }
review-legend-free-move =
    { $who ->
        [you] حركتك الحرة
        [them] حركة خصمك الحرة
       *[other] حركة { $mark } الحرة
    }
review-legend-threat = قد يأتي بعدها
review-legend-bait =
    { $who ->
        [you] خانتك الرابحة
        [them] خانة خصمك الرابحة
       *[other] خانة { $mark } الرابحة
    }
review-legend-line =
    { $who ->
        [you] خطك
        [them] خط خصمك
       *[other] خط { $mark }
    }
review-next-time = في المرة القادمة: { $habit }
review-their-lesson = الدرس المستفاد: { $habit }

review-end =
    { $plies ->
        [zero] المباراة بعد { $plies } حركة
        [one] المباراة بعد حركة واحدة
        [two] المباراة بعد حركتين
        [few] المباراة بعد { $plies } حركات
        [many] المباراة بعد { $plies } حركة
       *[other] المباراة بعد { $plies } حركة
    }
review-won =
    { $who ->
        [you] لقد فزت
       *[other] الفوز من نصيب { $name }
    }
review-too-soon =
    { $who ->
        [you] استسلامك جاء مبكرًا
       *[other] استسلام { $name } جاء مبكرًا
    }
review-too-soon-detail =
    { $who ->
        [you] كانت فرصك ما تزال نحو { $percent }%. في المرة القادمة، واصل اللعب!
       *[other] كانت فرص { $name } ما تزال نحو { $percent }%. كان الأمر يستحق مواصلة اللعب.
    }
review-ending = ما يستحق أن تتذكره
review-habit-count =
    { $count ->
        [zero] هذه العادة كانت ستمنع { $count } حركة سيئة في هذه المباراة.
        [one] هذه العادة كانت ستمنع حركة سيئة واحدة في هذه المباراة.
        [two] هذه العادة كانت ستمنع حركتين سيئتين في هذه المباراة.
        [few] هذه العادة كانت ستمنع { $count } حركات سيئة في هذه المباراة.
        [many] هذه العادة كانت ستمنع { $count } حركة سيئة في هذه المباراة.
       *[other] هذه العادة كانت ستمنع { $count } حركة سيئة في هذه المباراة.
    }
review-steady = لا أخطاء
review-steady-yours = لم يجد المدرب في لعبك ما يحتاج إلى تصحيح.
review-steady-detail = لم يجد المدرب عند اللاعبَين ما يحتاج إلى تصحيح.
review-short = لا يوجد الكثير بعد
review-short-detail = الحركات أقل من أن تصنع قصة.
review-no-habit = لا تبرز عادة بعينها
review-no-habit-detail = لم يكن أي خطأ من نوع واضح. الأخطاء كلها محددة في قائمة الحركات.
review-lesson = إلى الدرس
review-all-moves = كل الحركات
review-count-blunder =
    { $count ->
        [zero] { $count } خطأ فادح
        [one] خطأ فادح واحد
        [two] خطآن فادحان
        [few] { $count } أخطاء فادحة
        [many] { $count } خطأً فادحًا
       *[other] { $count } خطأ فادح
    }
review-count-mistake =
    { $count ->
        [zero] { $count } خطأ
        [one] خطأ واحد
        [two] خطآن
        [few] { $count } أخطاء
        [many] { $count } خطأً
       *[other] { $count } خطأ
    }
review-count-inaccuracy =
    { $count ->
        [zero] { $count } هفوة
        [one] هفوة واحدة
        [two] هفوتان
        [few] { $count } هفوات
        [many] { $count } هفوة
       *[other] { $count } هفوة
    }
review-no-mistakes = لا أخطاء

review-start = البداية
review-how-to-step = تنقّل بين الحركات، أو اسحب على الرسم البياني. النقاط التي عليه هي الأخطاء.
review-best-move = أفضل حركة
review-no-blame = لا حاجة إلى تصحيح
review-judgement =
    { $judgement ->
        [blunder] خطأ فادح
        [mistake] خطأ
       *[inaccuracy] هفوة
    }
review-swing = { $before } ← { $after }
review-proven =
    { $proof ->
        [win] فوز
        [loss] خسارة
       *[draw] تعادل
    }
review-sound-move =
    { $who ->
        [you] كانت حركتك { $move }. { review-prospects }
       *[other] حركة { $name } كانت { $move }. { review-prospects }
    }
review-prospects =
    { $proof ->
        [win] مع أفضل لعب، تؤدي إلى الفوز.
        [loss] مع أفضل لعب، المباراة خاسرة من هنا.
        [draw] مع أفضل لعب، تنتهي المباراة بالتعادل.
       *[none] فرص الفوز بعدها نحو { $percent }%.
    }
review-better = هذه كانت أفضل
review-show-better = الحركة الأفضل
review-showing-consequence = هكذا قد يستمر اللعب. اضغط على خطوة لرؤيتها.
review-showing-better = للحركة الأفضل إطار أخضر.
review-showing-better-of-any = كان اللعب متاحًا في أي لوحة. والحركة الخضراء كانت أفضل.

review-next = التالي
review-next-mistake = الخطأ التالي
review-story = القصة
review-analyse-here = تحليل هذه الوضعية

review-judging = لحظة، سأنظر فيها…
review-find-better = ابحث عن حركة أفضل
review-retry = الخانة الحمراء هي التي لُعبت في المباراة. ما حركتك الآن؟
review-back = رجوع

review-book-left =
    الحركة { $move } فتحت طريقًا جديدًا بعد { $known ->
        [zero] { $known } حركة
        [one] حركة واحدة
        [two] حركتين
        [few] { $known } حركات
        [many] { $known } حركة
       *[other] { $known } حركة
    } من كتاب الافتتاحيات.
review-book-all = كل الحركات موجودة في كتاب الافتتاحيات.
