start-headline = تسع لوحات. لعبة واحدة.
start-pitch = لعبة إكس-أو، لكن كل حركة تحدد اللوحة التي يجب أن يلعب فيها خصمك.
start-how-to-play = تعلّم القواعد في دقيقة
start-sample = مباراة في إكس-أو الكبرى
start-opponents = تعرّف إلى الخصوم
start-together = النوادي والبطولات
start-watch = شاهد الآخرين يلعبون

setup-opponent = الخصم
setup-mode-computer = الحاسوب
setup-mode-local = شاشة واحدة
setup-mode-friend = دعوة
setup-mode-pairing = أي شخص
setup-needs-server = بانتظار الاتصال…
setup-go-computer = هيا نلعب
setup-go-local = هيا نلعب
setup-go-friend = إنشاء رابط
setup-go-pairing = البحث عن خصم

setup-rules = اللعبة
setup-level = المستوى
setup-level-perfect = لا يخسر أبدًا
setup-level-fallible = يمكن هزيمته

setup-your-name = اسمك
setup-their-name = اسم خصمك
setup-guest = ضيف

setup-clock = الساعة
setup-no-clock = بدون
setup-slow-clock = أيام
setup-days = الأيام لكل حركة
setup-custom-clock = مخصصة
setup-minutes = الدقائق لكل لاعب
setup-increment = ثوانٍ إضافية لكل حركة

setup-more = العلامات والحركة الأولى
setup-more-with-name = الاسم والعلامة والحركة الأولى
setup-your-mark = علامتك
setup-random-mark = عشوائية
setup-first = الحركة الأولى
setup-random-first = قرعة
