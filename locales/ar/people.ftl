people-failed = تعذّر تحميل قائمة أصدقائك.
people-followed = قائمة المتابعة
people-no-friends = لا أحد بعد. تابع حسابًا بكتابة اسمه، أو تابع أي لاعب من القائمة التي تحت مباراتك معه.
people-account-name = اسم حساب
people-follow = متابعة
people-following = تتابعه
people-challenged = وصل تحديك
people-unfollow = إلغاء المتابعة
people-online = متصل
people-offline = غائب
people-score = نتائجك: فوز { $wins }، تعادل { $draws }، خسارة { $losses }
people-more = المزيد عن { $name }

people-challenges = تحديات لك
people-answer = رد
people-answer-named = الرد على { $name }
people-challenge = تحدٍّ
people-challenge-named = تحدّي { $name }
# Seconds come first, as in host-clock.
people-pace = ثوانٍ لكل حركة + دقائق، أو أيام لكل حركة
people-days =
    { $days ->
        [zero] { $days } يوم
        [one] يوم
        [two] يومان
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }
people-send-challenge = إرسال التحدي

people-phrase =
    { $phrase ->
        [good_luck] بالتوفيق
        [nice_move] حركة جميلة
        [oops] أوه!
       *[thanks] شكرًا
        [good_game] مباراة ممتعة
        [well_played] أحسنت
    }
people-says = { $name }: «{ $words }»
people-you-said = قلت: «{ $words }»

people-notices = تنبيهي حين يأتي دوري
people-notices-detail = تنبيه على هذا الجهاز، لكل مبارياتك البطيئة.
people-notices-asking = جارٍ طلب الإذن من متصفحك…
people-notices-denied = هذا المتصفح لا يسمح بالتنبيهات من هنا. يمكنك تغيير ذلك في إعداداته لهذا الموقع.
people-no-notices = لا تصل التنبيهات إلى هذا المتصفح. حين يأتي دورك يظهر ذلك في عنوان علامة التبويب وعلى أيقونة التطبيق.

people-block = حظر
people-block-detail = لن تجمعكما أي مباراة، إلا في بطولة.
people-blocked = تم حظر { $name }. يمكنك إلغاء ذلك من «الأصدقاء».
people-blocked-title = المحظورون
people-is-blocked = محظور
people-unblock = إلغاء الحظر
people-unblock-named = إلغاء حظر { $name }
people-report = إبلاغ مشرف
people-complaint =
    { $reason ->
        [name] اسم مسيء
        [cheating] غش
       *[conduct] سلوك سيئ
    }
people-reported = شكرًا لك. وصل بلاغك إلى المشرفين.
