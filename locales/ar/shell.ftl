shell-name = Ninefold
shell-title = { $screen } · Ninefold
shell-title-count = ({ $count }) { $title }
shell-title-cue = ● { $call }

shell-sections = الأقسام
shell-play = اللعب
shell-learn = التعلّم
shell-puzzles = الألغاز
shell-analyse = التحليل
shell-you = صفحتي
shell-my-games = مبارياتي
shell-account = الحساب
shell-rules = القواعد

shell-close = إغلاق
shell-cancel = إلغاء
shell-copied = نُسخ الرابط
shell-copy-by-hand = النص محدد: انسخه من مكانه.
shell-to-start = بدء مباراة

shell-loading = جارٍ التحميل…
shell-try-again = إعادة المحاولة
shell-unreachable = لا يمكن الوصول إلى الخادم الآن.
shell-no-server = يحتاج هذا الموقع إلى WebAssembly، وهو معطّل في هذا المتصفح.
shell-failed = حدث خطأ ما. يرجى إعادة المحاولة.
shell-screen-failed = تعذّر تحميل هذه الشاشة.
shell-screen-failed-detail = ربما انقطع الاتصال، أو جرى تحديث Ninefold.
shell-not-found = لا شيء هنا
shell-not-found-detail = هذا العنوان لا يقود إلى شيء. ربما كُتب خطأً أو كان ناقصًا.

settings-title = الإعدادات
settings-language = اللغة
settings-language-failed = تعذّر تحميل هذه اللغة. فهي تحتاج إلى اتصال في المرة الأولى.
settings-theme = المظهر
settings-theme-auto = تلقائي
settings-theme-light = فاتح
settings-theme-dark = داكن
settings-confirm-taps = ضغطتان لكل حركة
settings-confirm-taps-detail = على شاشة اللمس، الضغطة الأولى تعرض الحركة، والثانية تلعبها.
settings-effects = الأصوات
settings-effects-volume = مستوى الأصوات
