today-title = اليوم
today-new-game = مباراة جديدة
today-streak =
    { $days ->
        [0] أي يوم يصلح لبدء سلسلة
        [one] يوم واحد حتى الآن
        [two] يومان على التوالي
        [few] { $days } أيام على التوالي
        [many] { $days } يومًا على التوالي
       *[other] { $days } يوم على التوالي
    }

today-verb-resume = إكمال
today-verb-review = مراجعة
today-verb-open = فتح
today-verb-read = قراءة
today-verb-play = لعب
today-verb-solve = حل
today-verb-retry = إعادة

today-games = مبارياتك
today-resume = العودة إلى مباراتك
today-also = جارية أيضًا
today-last-game = آخر مباراة لك
today-ended = أثناء غيابك
today-your-move = دورك
today-their-move = دور { $name }
today-waiting = بانتظار خصم
today-against = ضد { $name }
today-between = { $first } و{ $second }
today-challenge = تحدٍّ من
today-tournament = بطولتك
today-tournament-status =
    { $status ->
        [waiting] تبدأ قريبًا
       *[playing] جارية الآن
    }
today-cut = لا اتصال
today-cut-title = مباريات الإنترنت بانتظارك
today-cut-detail = تظهر عند عودة الاتصال
today-no-game = قبل مباراتك الأولى
today-rules = طريقة اللعب
today-rules-detail = القواعد في دقيقة

today-opponent-unknown = الخصم التالي
today-opponent = الخصم التالي، المستوى { $level }
today-all-stars = لديك كل النجوم
today-play-opponent = مواجهة { $name }

today-date = { DATETIME($date, weekday: "long", day: "numeric", month: "long") }
today-puzzle = لغز اليوم
today-solved = تم حله

today-mistakes-label = من مبارياتك
today-mistakes =
    { $count ->
        [zero] { $count } خطأ للتصحيح
        [one] خطأ واحد للتصحيح
        [two] خطآن للتصحيح
        [few] { $count } أخطاء للتصحيح
        [many] { $count } خطأً للتصحيح
       *[other] { $count } خطأ للتصحيح
    }
today-mistakes-detail =
    { $habit ->
        [sending] أغلبها عن مكان إرسال خصمك
        [free_moves] أغلبها عن الحركات الحرة
        [defence] أغلبها عن الدفاع
        [chances] أغلبها فرص فاتتك
        [lines] أغلبها عن خطوط اللوحات
        [safe_moves] أغلبها عن الحركات الآمنة
        [traps] أغلبها فخاخ فاتك نصبها
        [sacrifices] أغلبها حركات زائدة الحذر
       *[other] ابحث عن الحركة الأفضل
    }
today-mistakes-done = يكفي لهذا اليوم
today-mistakes-done-detail = هناك المزيد إن أحببت
