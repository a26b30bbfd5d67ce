puzzle-title = الألغاز
puzzle-daily = لغز اليوم
puzzle-failed = تعذّر تحميل اللغز.
puzzle-your-rating = تصنيفك
puzzle-rating-gain = +{ $points }
puzzle-rating-loss = −{ $points }
puzzle-difficulty = تصنيفه { $rating }

puzzle-goal =
    { $kind ->
        [draw] حافظ على التعادل
        [safe-move] جِد الحركة الآمنة الوحيدة
        [strong-move] جِد الحركة القوية
       *[win]
            { $moves ->
                [zero] يفوز { $mark } في { $moves } حركة
                [one] يفوز { $mark } في حركة واحدة
                [two] يفوز { $mark } في حركتين
                [few] يفوز { $mark } في { $moves } حركات
                [many] يفوز { $mark } في { $moves } حركة
               *[other] يفوز { $mark } في { $moves } حركة
            }
    }
puzzle-task =
    { $kind ->
        [draw] أنت { $mark }. حركة واحدة تنقذ المباراة، وكل ما عداها يخسر.
        [safe-move] أنت { $mark }، و{ $opponent } قريب من الفوز. كل الحركات تخسر المباراة إلا واحدة.
        [strong-move] أنت { $mark }. خذ وقتك: هناك حركة أفضل بكثير من غيرها.
       *[win]
            { $moves ->
                [zero] أنت { $mark }. حقق الفوز في { $moves } حركة، مهما فعل { $opponent }.
                [1] أنت { $mark }. ابحث عن الحركة التي تفوز بالمباراة.
                [two] أنت { $mark }. حقق الفوز في حركتين، مهما فعل { $opponent }.
                [few] أنت { $mark }. حقق الفوز في { $moves } حركات، مهما فعل { $opponent }.
                [many] أنت { $mark }. حقق الفوز في { $moves } حركة، مهما فعل { $opponent }.
               *[other] أنت { $mark }. حقق الفوز في { $moves } حركة، مهما فعل { $opponent }.
            }
    }
puzzle-keep-going = صحيح! واصل
puzzle-reply =
    { $moves ->
        [zero] ردّ { $opponent } هنا. بقيت لك { $moves } حركة للفوز.
        [1] ردّ { $opponent } هنا. احسم المباراة.
        [two] ردّ { $opponent } هنا. بقيت لك حركتان للفوز.
        [few] ردّ { $opponent } هنا. بقيت لك { $moves } حركات للفوز.
        [many] ردّ { $opponent } هنا. بقيت لك { $moves } حركة للفوز.
       *[other] ردّ { $opponent } هنا. بقيت لك { $moves } حركة للفوز.
    }
puzzle-now-lost = الآن بإمكان { $opponent } ضمان الفوز.
puzzle-hint = تلميح
puzzle-hint-board = يمكن أن تنتهي المباراة في اللوحة { $place }.
puzzle-hint-cells = إنها إحدى الخانات المحددة. إلى أين ترسل كل منها { $opponent }؟ وماذا يمكنه أن يفعل هناك؟
puzzle-show-solution = إظهار الحل
puzzle-solved = تم الحل!
puzzle-solution = الحل
puzzle-solution-move =
    { $plies ->
        [1] العب في الخانة { $cell } من اللوحة { $board }.
       *[other] ابدأ في اللوحة { $board }، واتبع الأرقام.
    }
puzzle-point =
    { $kind ->
        [draw] هذه تحافظ على التعادل. بعد أي حركة غيرها، بإمكان { $opponent } ضمان الفوز.
        [safe-move] هذه آمنة. بعد أي حركة غيرها، يفوز { $opponent } خلال ثلاثة أدوار.
        [strong-move] لا حركة أخرى تقاربها قوة.
       *[win] ليس لدى { $opponent } أي دفاع.
    }
puzzle-point-of-theme =
    { $theme ->
        [free-move] يضطر { $opponent } إلى منحك حركة حرة، وهذا يحسم المباراة.
        [sacrifice] يأخذ { $opponent } لوحة، والمباراة لك.
        [double-threat] لوحتان تكفي كل منهما لفوزك، ولا يستطيع { $opponent } حراسة الاثنتين.
        [no-safe-move] في النهاية، كل حركة يلعبها { $opponent } تمكّنك من الفوز.
        [quiet-move] الحركة الأولى لا تكسب لوحة، لكنها تترك { $opponent } بلا دفاع.
        [board-count] لا حاجة إلى خط: لوحاتك أكثر من لوحات { $opponent }.
       *[finish] هذه الحركة تنهي المباراة.
    }
puzzle-next = اللغز التالي
puzzle-definition = { $name }: { $explanation }

puzzle-daily-link = اليومي
puzzle-daily-link-done = اليومي، حللته اليوم
puzzle-daily-open = العبه بنفسك ليُحتسب اليوم.
puzzle-play-it = العبه بنفسك
puzzle-daily-done =
    { $days ->
        [0] حللت لغز ذلك اليوم. وهناك لغز جديد بانتظارك.
        [1] حللت لغز اليوم. وغدًا لغز جديد.
        [two] أكملت يومين على التوالي. وغدًا لغز جديد.
        [few] أكملت { $days } أيام على التوالي. وغدًا لغز جديد.
        [many] أكملت { $days } يومًا على التوالي. وغدًا لغز جديد.
       *[other] أكملت { $days } يوم على التوالي. وغدًا لغز جديد.
    }

puzzle-streak = السلسلة
puzzle-streak-best = رقمك القياسي: { $best }
puzzle-streak-rules = تزداد الألغاز صعوبة. وخطأ واحد ينهي السلسلة.
puzzle-streak-to-go =
    { $more ->
        [zero] بقي { $more } لغز لتحطيم رقمك القياسي.
        [one] بقي لغز واحد لتحطيم رقمك القياسي.
        [two] بقي لغزان لتحطيم رقمك القياسي.
        [few] بقيت { $more } ألغاز لتحطيم رقمك القياسي.
        [many] بقي { $more } لغزًا لتحطيم رقمك القياسي.
       *[other] بقي { $more } لغز لتحطيم رقمك القياسي.
    }
puzzle-streak-record = هذه أطول سلسلة لك حتى الآن. واصل!
puzzle-streak-over = انتهت السلسلة.
puzzle-streak-over-record = تنتهي السلسلة هنا، وهي أطول سلسلة لك!
puzzle-streak-perfect = حللتها كلها. سلسلة كاملة!
puzzle-streak-missed = هذا اللغز أنهى السلسلة
puzzle-streak-missed-text = شاهد الحل، أو ابدأ من جديد.
puzzle-streak-give-up = استسلام
puzzle-streak-again = سلسلة جديدة

puzzle-theme = الموضوع
puzzle-theme-any = من كل نوع
puzzle-theme-win = فوز مضمون
puzzle-theme-draw = الحفاظ على التعادل
puzzle-theme-safe-move = الحركة الآمنة الوحيدة
puzzle-theme-strong-move = حركة قوية
puzzle-theme-finish = فوز بحركة واحدة
puzzle-idea-finish = حركة واحدة تنهي المباراة.
puzzle-theme-free-move = حركة حرة
puzzle-idea-free-move = احصل على حركة حرة، ثم استغلها.
puzzle-theme-sacrifice = تضحية
puzzle-idea-sacrifice = اترك لخصمك لوحة.
puzzle-theme-double-threat = تهديد مزدوج
puzzle-idea-double-threat = جهّز لوحتين تكفي كل منهما للفوز بالمباراة.
puzzle-theme-no-safe-move = لا حركة آمنة
puzzle-idea-no-safe-move = لا تترك لخصمك إلا حركات ترسلك إلى الفوز.
puzzle-theme-quiet-move = حركة هادئة
puzzle-idea-quiet-move = الحركة الأولى لا تكسب لوحة.
puzzle-theme-board-count = عدد اللوحات
puzzle-idea-board-count = يكفي أن تكون لوحاتك أكثر: لا حاجة إلى خط.
