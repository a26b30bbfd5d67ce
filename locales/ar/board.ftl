# Feminine and definite, to follow both اللوحة and الخانة. phrases.ftl and refusals.ftl have the same words.
board-place =
    { $number ->
        [1] العليا اليسرى
        [2] العليا الوسطى
        [3] العليا اليمنى
        [4] الوسطى اليسرى
       *[5] المركزية
        [6] الوسطى اليمنى
        [7] السفلى اليسرى
        [8] السفلى الوسطى
        [9] السفلى اليمنى
    }

board-picture = اللوحة
board-keys = اللوحة. مفاتيح الأسهم للتنقل بين الخانات، ومفتاح Enter للعب.
board-small =
    { $owner ->
        [x] اللوحة { $place }، كسبها X
        [o] اللوحة { $place }، كسبها O
        [draw] اللوحة { $place }، تعادل
       *[none] اللوحة { $place }
    }
board-small-in-play = { board-small }، اللعب فيها
board-cell =
    { $mark ->
        [x] { $move }، الخانة { $place }، X
        [o] { $move }، الخانة { $place }، O
       *[none] { $move }، الخانة { $place }، فارغة
    }
board-cell-labelled = { board-cell }، { $label }

board-taken = هذه الخانة مشغولة
board-closed = اللوحة { $place } منتهية
board-elsewhere = ليس هنا: اللعب في اللوحة { $place }
board-game-over = انتهت هذه المباراة

moves-title = الحركات
moves-none = لا حركات بعد
moves-first = الوضعية الأولى
moves-previous = الحركة السابقة
moves-next = الحركة التالية
moves-last = الوضعية الأخيرة
