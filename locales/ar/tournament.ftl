tournament-failed = تعذّر تحميل البطولة.
tournament-cut = تجري إعادة الاتصال. مكانك ونقاطك في أمان.
tournament-to-club = النادي
tournament-next = التالي في النادي
tournament-format =
    { $system ->
        [arena]
            { $minutes ->
                [zero] حلبة، { $minutes } دقيقة
                [one] حلبة، دقيقة واحدة
                [two] حلبة، دقيقتان
                [few] حلبة، { $minutes } دقائق
                [many] حلبة، { $minutes } دقيقة
               *[other] حلبة، { $minutes } دقيقة
            }
       *[swiss]
            { $rounds ->
                [zero] سويسرية، { $rounds } جولة
                [one] سويسرية، جولة واحدة
                [two] سويسرية، جولتان
                [few] سويسرية، { $rounds } جولات
                [many] سويسرية، { $rounds } جولة
               *[other] سويسرية، { $rounds } جولة
            }
    }
tournament-round = الجولة { $round } من { $rounds }
tournament-paused = متوقفة مؤقتًا
tournament-in-play =
    { $games ->
        [0] لا مباريات جارية
        [one] مباراة واحدة جارية
        [two] مباراتان جاريتان
        [few] { $games } مباريات جارية
        [many] { $games } مباراة جارية
       *[other] { $games } مباراة جارية
    }
tournament-invite = دعوة لاعبين
tournament-how = كيف تسير البطولة
tournament-how-detail =
    { $system ->
        [arena] للفوز نقطتان وللتعادل نقطة، وتتضاعف نقاطهما بعد فوزين متتاليين. التعادل بالاتفاق قبل الحركة 20 لا نقاط له. والمباراة التي ينتهي الوقت وهي جارية يمكن إكمالها، لكنها لا تُحسب.
       *[swiss] للفوز نقطة، وللتعادل نصف نقطة، وللجولة بلا خصم نقطة. خصومك هم من جمعوا مثل نقاطك، ولا يتكرر خصم مرتين. وعند التساوي يتقدم من هزم أصحاب النقاط الأعلى.
    } العب حركتك الأولى خلال 30 ثانية، وإلا خسرت تلك المباراة.

tournament-standings =
    { $status ->
        [waiting] اللاعبون
       *[playing] الترتيب
        [over] النتائج
    }
tournament-players =
    { $players ->
        [0] لم ينضم أحد
        [one] لاعب واحد
        [two] لاعبان
        [few] { $players } لاعبين
        [many] { $players } لاعبًا
       *[other] { $players } لاعب
    }
tournament-tiebreak = كسر التعادل { $tiebreak }
tournament-date = { DATETIME($date, dateStyle: "long") }
tournament-and-others = وآخرون
# It stands under the rank, which a bare noun would seem to count.
tournament-points =
    { $score ->
       *[other] النقاط: { $points }
    }
tournament-record = فوز { $wins }، تعادل { $draws }، خسارة { $losses }
tournament-state =
    { $state ->
       *[playing] في مباراة
        [bye] بلا خصم
        [absent] غائب
        [left] في استراحة
    }
tournament-streak = سلسلة فوز: النقاط مضاعفة

tournament-own-rank = المركز { $rank } من { $players }
tournament-game-may-not-count = لا تُحسب هذه المباراة إلا إذا انتهت قبل نهاية الحلبة.
tournament-game-too-late = انتهت البطولة. يمكنك إكمال هذه المباراة، لكنها لا تُحسب.

step-join-title = هيا نلعب
step-play-too = المشاركة في اللعب
step-join = انضمام
step-you-are = انضممت باسم { $name }
step-before-start = سيبدأ المضيف البطولة قريبًا. ابقَ هنا، وستُفتح مباراتك تلقائيًا.
step-paused = أوقف المضيف البطولة مؤقتًا.
step-looking = جارٍ البحث عن خصمك التالي…
step-bye = ليس لك خصم في هذه الجولة، ولك عنها نقطة.
step-other-games =
    { $games ->
        [zero] ما زالت { $games } مباراة من هذه الجولة جارية.
        [one] ما زالت مباراة واحدة من هذه الجولة جارية.
        [two] ما زالت مباراتان من هذه الجولة جاريتين.
        [few] ما زالت { $games } مباريات من هذه الجولة جارية.
        [many] ما زالت { $games } مباراة من هذه الجولة جارية.
       *[other] ما زالت { $games } مباراة من هذه الجولة جارية.
    }
step-next-round =
    { $seconds ->
        [zero] تبدأ الجولة التالية بعد { $seconds } ثانية.
        [one] تبدأ الجولة التالية بعد ثانية واحدة.
        [two] تبدأ الجولة التالية بعد ثانيتين.
        [few] تبدأ الجولة التالية بعد { $seconds } ثوانٍ.
        [many] تبدأ الجولة التالية بعد { $seconds } ثانية.
       *[other] تبدأ الجولة التالية بعد { $seconds } ثانية.
    }
step-leave = مغادرة
step-take-break = أخذ استراحة
step-away =
    { $state ->
        [absent] فاتتك مباراة
       *[left] أنت في استراحة
    }
step-away-detail = نقاطك محفوظة، ولا مباريات لك حتى عودتك.
step-return = لقد عدتُ
step-you-play = مباراتك ضد { $name }
step-you-begin = البداية لك.
step-they-begin = البداية لخصمك.
step-play = هيا نلعب
step-back-to-game = العودة إلى مباراتك
step-finished =
    { $rank ->
        [1] فزت بالبطولة!
       *[other] حصلت على المركز { $rank } من { $players }
    }
step-record = نتائجك: فوز { $wins }، تعادل { $draws }، خسارة { $losses }.
step-over = انتهت هذه البطولة
step-too-late = فات وقت الانضمام، لكن يمكنك المشاهدة
step-removed = أخرجك المضيف

host-name = الاسم
host-usual-name =
    { $system ->
        [arena] حلبة { DATETIME($date, weekday: "long") }
       *[swiss] بطولة { DATETIME($date, weekday: "long") } السويسرية
    }
host-system = النوع
host-system-name =
    { $system ->
        [arena] حلبة
       *[swiss] سويسرية
    }
host-system-detail =
    { $system ->
        [arena] مباريات بقدر ما يتسع الوقت. الأنسب لحصة دراسية.
       *[swiss] جولات يلعب فيها الجميع معًا. الأنسب لتحديد البطل.
    }
host-minutes = الدقائق
host-rounds = الجولات
# In the order of the figure beside it: "3+2" runs from left to right, so its seconds are on the right.
host-clock = ثوانٍ لكل حركة + دقائق لكل لاعب
host-bots = السماح للروبوتات
host-bots-detail = يمكن للبرامج الانضمام بمفاتيحها.
host-create = إنشاء
host-controls = أنت المضيف
host-joined =
    { $players ->
        [0] ابدأ حين ينضم الجميع. ويمكن للمتأخرين الدخول لاحقًا.
        [one] انضم لاعب واحد. ويمكن للمتأخرين الدخول لاحقًا.
        [two] انضم لاعبان. ويمكن للمتأخرين الدخول لاحقًا.
        [few] انضم { $players } لاعبين. ويمكن للمتأخرين الدخول لاحقًا.
        [many] انضم { $players } لاعبًا. ويمكن للمتأخرين الدخول لاحقًا.
       *[other] انضم { $players } لاعب. ويمكن للمتأخرين الدخول لاحقًا.
    }
host-start = بدء
host-pause = إيقاف مؤقت
host-go-on = مواصلة
host-next-round = الجولة التالية الآن
host-extend =
    { $system ->
        [arena]
            { $minutes ->
                [zero] إضافة { $minutes } دقيقة
                [one] إضافة دقيقة واحدة
                [two] إضافة دقيقتين
                [few] إضافة { $minutes } دقائق
                [many] إضافة { $minutes } دقيقة
               *[other] إضافة { $minutes } دقيقة
            }
       *[swiss] إضافة جولة
    }
host-end = إنهاء الآن
host-end-question = إنهاء البطولة الآن؟
host-end-detail = يصبح الترتيب نهائيًا. يمكن إكمال المباريات الجارية، لكنها لا تُحسب.
host-remove-detail = يُعدّ اللاعب منسحبًا من مباراته الجارية، ويخرج من الترتيب، ولا يمكنه العودة. ويحتفظ خصومه بنقاطهم.
host-wall = شاشة العرض
host-results = النتائج
host-spreadsheet = جدول بيانات

wall-subtitle =
    { $status ->
        [waiting] المنضمون: { $players }
       *[playing] اللاعبون: { $players }
        [over] النتائج النهائية
    }
wall-full-screen = ملء الشاشة
wall-close = إغلاق شاشة العرض
wall-next-round = الجولة التالية بعد { $time }
wall-pairing = بانتظار اللاعبين
