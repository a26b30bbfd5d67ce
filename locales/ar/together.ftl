together-title = لنلعب معًا
together-summary = مع صفّك أو ناديك أو صديقك. لا يحتاج أحد إلى حساب.

together-have-code = لديك رمز؟
together-code-detail = اكتب رمز بطولة أو نادٍ، أو رمزك الشخصي.
together-code = الرمز
together-code-example = KTW 482
together-go = دخول
together-code-failed = تعذّر التحقق من الرمز.
together-scan-or-type = امسح هذا بالكاميرا، أو افتح { $address } واكتب
together-link = الرابط

together-welcome = لديك دعوة للانضمام إلى هذا النادي.
together-welcome-back = هذا مكان { $name }. أخذه هنا يزيله من أي جهاز آخر.
together-name-seen = لا يرى اسمك إلا أعضاء النادي.
together-name-made-up = سيكون لك اسم مستعار، مثل «الصقر الشجاع».
together-join-club = الانضمام إلى النادي
together-take-place = هذا أنا
together-been-before = دخلت من قبل على جهاز آخر؟ اكتب رمزك الشخصي، لتبقى لك نقاطك.

together-clubs = الأندية
together-clubs-detail = مجموعة تلتقي مرة بعد مرة، ولها جدول للموسم وتدريبات.
together-clubs-failed = تعذّر تحميل أنديتك.
together-host = المضيف
together-member = عضو
together-found-club = إنشاء نادٍ
together-found = إنشاء النادي
together-club-name = اسم النادي
together-club-example = نادي الرياضيات
together-host-name = اسمك فيه
together-made-up-names = أسماء مستعارة
together-made-up-names-detail = يحصل اللاعبون على أسماء مثل «الصقر الشجاع»، ولا يكتبون أي اسم.

together-tournaments = البطولات
together-tournaments-detail = ينضم اللاعبون من هواتفهم، وتتولى الصفحة توزيع المباريات وحساب النقاط.
together-tournaments-failed = تعذّر تحميل بطولاتك.
together-host-tournament = استضافة بطولة
together-event =
    { $status ->
        [waiting] تبدأ قريبًا
        [playing] جارية الآن
       *[over]
            { $rank ->
                [0] { DATETIME($date, day: "numeric", month: "long") }
               *[other] { DATETIME($date, day: "numeric", month: "long") }، المركز { $rank }
            }
    }
together-open = فتح
together-open-named = فتح { $name }

together-friends = الأصدقاء
together-friends-detail = اعرف من المتصل منهم، وتحدَّه في مباراة سريعة أو مباراة تمتد أيامًا.
together-to-friends = أصدقاؤك

together-rank = #
together-name = الاسم
together-points = النقاط
together-print = طباعة
together-change = تعديل { $name }
together-new-name = الاسم الجديد
together-make-up-name = اسم مستعار
together-rename = تغيير الاسم
together-remove = إخراج
together-remove-question = إخراج { $name }؟
