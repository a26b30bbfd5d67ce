worksheet-title = ابحث عن الفوز
worksheet-instructions = ارسم الحركة الأولى. الخانة التي تختارها تحدد اللوحة التي يجب أن يلعب فيها الخصم.
worksheet-failed = تعذّر تحميل الألغاز.
worksheet-grades = الصعوبة
worksheet-grade =
    { $grade ->
       *[easy] سهل
        [medium] متوسط
        [hard] صعب
    }
worksheet-others = ألغاز أخرى
worksheet-name = الاسم:
worksheet-puzzle = { $number }. { $goal }
worksheet-plays-in = يلعب { $mark } في اللوحة { $place }.
worksheet-plays-anywhere = يلعب { $mark } في أي لوحة مفتوحة.
worksheet-answers = الحلول
worksheet-answer =
    الخانة { $cell } من اللوحة { $board }. { $moves ->
        [one]
            { $others ->
                [0] إنها تفوز فورًا.
                [one] إنها تفوز فورًا، وكذلك الخانة الأخرى التي عليها الرقم 1.
                [two] إنها تفوز فورًا، وكذلك الخانتان الأخريان اللتان عليهما الرقم 1.
               *[other] إنها تفوز فورًا، وكذلك الخانات الأخرى التي عليها الرقم 1.
            }
       *[other] الأرقام تبيّن بقية الحل.
    }
