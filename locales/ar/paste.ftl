paste-title = الصق أي شيء
paste-intro = مباراة أو وضعية من أي موقع أو برنامج، بأي طريقة كتابة. أو أفلت ملفات هنا، لا يزيد الواحد منها على 1{ "\u00A0" }ميغابايت.
paste-box = مباراة أو وضعية
paste-example =
    1. 5-5 5-1 2. 1-4 4-7

    e5 d6 a8 a4

    C/C C/NW NW/W W/SW
paste-spelling = طريقة الكتابة
paste-spelling-any = تلقائية
paste-spelling-record = سجل: { "5-3" }
paste-spelling-algebraic = جبرية: { "f6" }
paste-spelling-letters = حروف: { "ec" }
paste-spelling-compass = بوصلة: { "C/NE" }
paste-spelling-codingame = { "CodinGame" }: { "3 5" }
paste-spelling-index = فهرس: { "X38" }
paste-any-rules = كما في النص
paste-choose-file = اختيار ملف
paste-read = قراءة

paste-text-failed = تعذّرت قراءة ذلك
paste-file-failed = تعذّرت قراءة «{ $file }»
paste-too-large = هذا أكبر من 1 ميغابايت. خذ جزءًا منه، أو استخدم الأمر «{ "ninefold convert" }».
paste-not-opened = لم يتمكن المتصفح من فتحه. ربما كان مجلدًا.
paste-too-many-files =
    { $count ->
        [zero] اخترت { $count } ملف. والحد الأقصى { $most } في المرة الواحدة.
        [one] اخترت ملفًا واحدًا. والحد الأقصى { $most } في المرة الواحدة.
        [two] اخترت ملفين. والحد الأقصى { $most } في المرة الواحدة.
        [few] اخترت { $count } ملفات. والحد الأقصى { $most } في المرة الواحدة.
        [many] اخترت { $count } ملفًا. والحد الأقصى { $most } في المرة الواحدة.
       *[other] اخترت { $count } ملف. والحد الأقصى { $most } في المرة الواحدة.
    }
paste-left-out =
    { $count ->
        [zero] تعذّرت قراءة { $count } مباراة.
        [one] تعذّرت قراءة مباراة واحدة.
        [two] تعذّرت قراءة مباراتين.
        [few] تعذّرت قراءة { $count } مباريات.
        [many] تعذّرت قراءة { $count } مباراة.
       *[other] تعذّرت قراءة { $count } مباراة.
    }
paste-more-left-out = و{ $count } غيرها.

paste-found-links =
    { $count ->
        [zero] وجدنا { $count } رابط لمباريات
        [one] وجدنا رابطًا واحدًا لمباراة
        [two] وجدنا رابطين لمباراتين
        [few] وجدنا { $count } روابط لمباريات
        [many] وجدنا { $count } رابطًا لمباريات
       *[other] وجدنا { $count } رابط لمباريات
    }
paste-open-link = فتح المباراة في السطر { $line }
paste-more-links =
    { $count ->
        [zero] هناك { $count } رابط آخر. الصق عددًا أقل في كل مرة لفتحها.
        [one] هناك رابط آخر. الصقه وحده لفتحه.
        [two] هناك رابطان آخران. الصق عددًا أقل في كل مرة لفتحهما.
        [few] هناك { $count } روابط أخرى. الصق عددًا أقل في كل مرة لفتحها.
        [many] هناك { $count } رابطًا آخر. الصق عددًا أقل في كل مرة لفتحها.
       *[other] هناك { $count } رابط آخر. الصق عددًا أقل في كل مرة لفتحها.
    }
paste-found-games =
    { $count ->
        [zero] وجدنا { $count } مباراة
        [one] وجدنا مباراة واحدة
        [two] وجدنا مباراتين
        [few] وجدنا { $count } مباريات
        [many] وجدنا { $count } مباراة
       *[other] وجدنا { $count } مباراة
    }
paste-found-games-in-file =
    { $count ->
        [zero] وجدنا { $count } مباراة في «{ $file }»
        [one] وجدنا مباراة واحدة في «{ $file }»
        [two] وجدنا مباراتين في «{ $file }»
        [few] وجدنا { $count } مباريات في «{ $file }»
        [many] وجدنا { $count } مباراة في «{ $file }»
       *[other] وجدنا { $count } مباراة في «{ $file }»
    }
paste-found-positions =
    { $count ->
        [zero] وجدنا { $count } وضعية
        [one] وجدنا وضعية واحدة
        [two] وجدنا وضعيتين
        [few] وجدنا { $count } وضعيات
        [many] وجدنا { $count } وضعية
       *[other] وجدنا { $count } وضعية
    }
paste-found-positions-in-file =
    { $count ->
        [zero] وجدنا { $count } وضعية في «{ $file }»
        [one] وجدنا وضعية واحدة في «{ $file }»
        [two] وجدنا وضعيتين في «{ $file }»
        [few] وجدنا { $count } وضعيات في «{ $file }»
        [many] وجدنا { $count } وضعية في «{ $file }»
       *[other] وجدنا { $count } وضعية في «{ $file }»
    }
paste-game = مباراة
paste-position = وضعية
paste-moves =
    { $count ->
        [zero] { $count } حركة
        [one] حركة واحدة
        [two] حركتان
        [few] { $count } حركات
        [many] { $count } حركة
       *[other] { $count } حركة
    }
paste-result =
    { $result ->
        [x] فاز X
        [o] فاز O
       *[draw] تعادل
    }
paste-more = عرض المزيد
