openings-title = الافتتاحيات
openings-back-to-review = العودة إلى المراجعة
openings-rules = القواعد
openings-failed = تعذّر تحميل كتاب الافتتاحيات.
openings-from-the-start = البدء من الحركة الأولى
openings-first-move = الحركة الأولى
openings-estimates = فرص { $mark } كما يقدّرها المحرك.
openings-beyond = هذه الوضعية خارج الكتاب.
openings-analyse = تحليل هذه الوضعية

openings-unknown = ليست في الكتاب
openings-on-server =
    { $games ->
        [zero] { $games } مباراة هنا
        [one] مباراة واحدة هنا
        [two] مباراتان هنا
        [few] { $games } مباريات هنا
        [many] { $games } مباراة هنا
       *[other] { $games } مباراة هنا
    }
openings-made =
    { $won ->
        [0] لعبتها { openings-times }
       *[other] لعبتها { openings-times }، وفزت في { $won }
    }
openings-met =
    { $won ->
        [0] واجهتها { openings-times }
       *[other] واجهتها { openings-times }، وفزت في { $won }
    }
openings-times =
    { $games ->
        [zero] { $games } مرة
        [one] مرة
        [two] مرتين
        [few] { $games } مرات
        [many] { $games } مرة
       *[other] { $games } مرة
    }
