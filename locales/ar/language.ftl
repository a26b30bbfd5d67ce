### Simple Modern Standard Arabic, with vowel marks only where a word could be misread.
###
### Glossary
###
### board: لوحة
### cell: خانة
### mark: علامة
### free move: حركة حرة
### send: أرسل
###
### tic-tac-toe: إكس-أو
### Ultimate, classic: الكبرى، الكلاسيكية
### a game that is played: مباراة
### a kind of game: لعبة
### move, turn, position: حركة، دور، وضعية
### line: خط
### row, column, diagonal: صف، عمود، خط مائل
### two in a row: علامتان في خط
### centre, corner, edge: مركز، زاوية، طرف
### open, finished, decided board: لوحة مفتوحة، منتهية، محسومة
### take or win a board: كسب
### win the game: فاز
### force a win: ضمن الفوز
### block a threat: صدّ
### a blocked line: خط مسدود
### fork, trap, bait, sacrifice: شوكة، فخ، طُعم، تضحية
### marked cell: الخانة المحددة
### draw, forfeit, abort: تعادل، انسحاب، إلغاء
### take back: تراجع
### rematch: إعادة المباراة
### series: المواجهات
### coach, review, hint: المدرب، مراجعة، تلميح
### blunder, mistake, inaccuracy: خطأ فادح، خطأ، هفوة
### puzzle, streak: لغز، سلسلة
### rating, standings: تصنيف، ترتيب
### analysis, study, chapter: تحليل، دراسة، فصل
### line of play, side line: مسار، مسار فرعي
### record, tag, spelling: سجل، وسم، طريقة الكتابة
### opening: افتتاحية
### computer, engine, server: الحاسوب، المحرك، الخادم
### bot, token: روبوت، مفتاح
### code: رمز
### quick pairing: البحث السريع
### club, tournament, round: نادٍ، بطولة، جولة
### arena, Swiss: حلبة، سويسرية
### wall: شاشة العرض
### host, moderator: المضيف، مشرف
### block or suspend a player: حظر، إيقاف
###
### Style
###
### A button is a verbal noun. A player's name is not made the subject of a verb, so that it fits any gender.
### The past tense of "you" has no final vowel, for the same reason. Commands are masculine.
### The board is not mirrored, so left and right keep their sides.
### What stands in braces is isolated: join no letter to it, except و.
### Write a left-to-right run that would be reordered as a string, such as { "5-3" }.
### The Rust isolates a string only in double braces, so refusals.ftl and notation.ftl have { { "5-3" } }.

language-name = العربية
language-direction = rtl
language-gap = { " " }
