notation-line = السطر { $line }: { $why }
# The choice has one variant. It is there to isolate the whole tag as one left-to-right run.
notation-line-other-rules =
    السطر { $line }: { $why } إن كانت القواعد { $rules }، فضع { $rules ->
       *[other] [Rules "{ $rules }"]
    } فوق الحركات.
notation-ambiguous =
    يمكن قراءة السطر { $line } بطريقتين: { $oneKind ->
       *[ultimate] «{ notation-one-spelling }»
        [classic] «{ notation-one-spelling }» في اللعبة الكلاسيكية
    } ({ $oneMoves })، أو { $otherKind ->
       *[ultimate] «{ notation-other-spelling }»
        [classic] «{ notation-other-spelling }» في اللعبة الكلاسيكية
    } ({ $otherMoves }). اختر طريقة الكتابة.
# The same names as in paste.ftl.
notation-one-spelling =
    { $one ->
       *[record] سجل
        [algebraic] جبرية
        [letters] حروف
        [compass] بوصلة
        [codingame] CodinGame
        [index] فهرس
    }
notation-other-spelling =
    { $other ->
       *[record] سجل
        [algebraic] جبرية
        [letters] حروف
        [compass] بوصلة
        [codingame] CodinGame
        [index] فهرس
    }
notation-empty = ليس في النص مباراة ولا وضعية.
notation-io = { $cause }

notation-line-too-long = الحد الأقصى للسطر { $megabytes } ميغابايت.
notation-unclosed-comment = هناك تعليق يبدأ بالقوس { { "{" } } ولا يُغلق.
notation-unclosed-tag = هناك وسم يبدأ بالقوس { { "[" } } ولا يُغلق.
notation-too-many-tags =
    { $most ->
        [zero] الحد الأقصى للمباراة { $most } وسم.
        [one] الحد الأقصى للمباراة وسم واحد.
        [two] الحد الأقصى للمباراة وسمان.
        [few] الحد الأقصى للمباراة { $most } وسوم.
        [many] الحد الأقصى للمباراة { $most } وسمًا.
       *[other] الحد الأقصى للمباراة { $most } وسم.
    }
notation-repeated-tag = الوسم { $name } مذكور مرتين.
notation-bad-rules = لا يقبل الوسم Rules القيمة { $value }: اختر standard أو most-boards أو open-boards أو classic.
notation-bad-first = لا يقبل الوسم First القيمة { $value }: اختر x أو o.
notation-bad-result = لا يقبل الوسم Result القيمة { $value }: اختر { { "1-0" } } أو { { "0-1" } } أو { { "½-½" } } أو { { "*" } }.

notation-unclosed-side-line = هناك مسار فرعي يبدأ بالقوس { { "(" } } ولا يُغلق.
notation-side-line-without-move = يجب أن يأتي المسار الفرعي بعد الحركة التي يحل محلها.
notation-side-lines-too-deep =
    { $most ->
        [zero] أقصى تداخل للمسارات الفرعية { $most } مستوى.
        [one] أقصى تداخل للمسارات الفرعية مستوى واحد.
        [two] أقصى تداخل للمسارات الفرعية مستويان.
        [few] أقصى تداخل للمسارات الفرعية { $most } مستويات.
        [many] أقصى تداخل للمسارات الفرعية { $most } مستوى.
       *[other] أقصى تداخل للمسارات الفرعية { $most } مستوى.
    }
notation-notes-too-long = الحد الأقصى للمباراة { $megabytes } ميغابايت من التعليقات والمسارات الفرعية.
notation-in-side-line = { $why } وذلك في مسار فرعي.
notation-stored-game = هذا الرابط يحمل معرّف المباراة فقط، دون حركاتها. افتحه، واختر «تنزيل السجل»، واستخدم ذلك الملف.
notation-stored-study = هذا الرابط يقود إلى دراسة. افتحه في متصفح، واختر «دراسة» لتنزيل سجلها.

notation-wrong-digit-count =
    { $expected ->
        [zero] ليست وضعية: المطلوب { $expected } رقم، لا { $found }.
        [one] ليست وضعية: المطلوب رقم واحد، لا { $found }.
        [two] ليست وضعية: المطلوب رقمان، لا { $found }.
        [few] ليست وضعية: المطلوب { $expected } أرقام، لا { $found }.
        [many] ليست وضعية: المطلوب { $expected } رقمًا، لا { $found }.
       *[other] ليست وضعية: المطلوب { $expected } رقم، لا { $found }.
    }
notation-wrong-result-digit = وضعية مستحيلة: رقمها الأخير لا يطابق النتيجة على اللوحة.
notation-wrong-big-board = وضعية مستحيلة: اللوحة الكبيرة لا تطابق العلامات.
notation-bad-drawing = تحتاج اللوحة المرسومة إلى ثلاثة صفوف من ثلاث خانات، أو تسعة صفوف من تسع. ضع نقطة في كل خانة فارغة.

notation-no-move = لا توجد حركة هنا.
notation-text-after-game = انتهت المباراة، وهذه ليست بداية مباراة أخرى.
notation-rest-of-bad-game = قد يكون هذا بقية المباراة السابقة، ولذلك استُبعد.
notation-missing-moves = الترقيم يبدأ من { $number }، فهناك حركات ناقصة.
notation-wrong-mark =
    { $turn ->
       *[x] الحركة { $ply } يجب أن يلعبها X.
        [o] الحركة { $ply } يجب أن يلعبها O.
    }
notation-not-a-move = الحركة { $ply }، { $word }، ليست حركة على شكل { $example }.
notation-illegal-move = الحركة { $ply } ({ $word }) غير مسموح بها. { $why }

notation-result-contradicts-tag = هذه النتيجة تخالف ما في الوسم Result.
notation-result-contradicts-board =
    النتيجة المكتوبة { $stated ->
        [x] فوز X
        [o] فوز O
       *[draw] التعادل
    }، لكن اللوحة تُظهر { $actual ->
        [x] فوز X
        [o] فوز O
       *[draw] التعادل
    }.
