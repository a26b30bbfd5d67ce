terminal-accuracy = { $player }: الدقة { $percent }%
terminal-no-moves = { $player }: لا حركات
terminal-decided = حسمتها الحركة { $move }: { $headline }
terminal-habit = للتدرب عليه: { $headline }
terminal-book-left = الافتتاحية: { $name }. طريق جديد بدءًا من { $move }
terminal-book-all = الافتتاحية: { $name }. كل الحركات في الكتاب
terminal-mistake =
    { $move }: { $judgement ->
        [blunder] خطأ فادح
        [mistake] خطأ
       *[inaccuracy] هفوة
    }{ $weight ->
        [turning] ، ونقطة تحول
       *[other] {""}
    }. تتغير فرص { $mark } من { $before }% إلى { $after }%.
