moderation-title = الإشراف
moderation-failed = تعذّر تحميل البلاغات.
moderation-reports = البلاغات
moderation-open =
    { $count ->
        [0] لا بلاغات مفتوحة.
       *[other] الأقدم أولًا. يبقى كل بلاغ حتى إغلاقه.
    }
moderation-time = { DATETIME($date, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }
moderation-now-named = الآن { $name }
moderation-suspended = موقوف
moderation-act = إجراء
moderation-act-on = إجراء بشأن { $name }
moderation-without-report = دون بلاغ
moderation-see-game = عرض المباراة
moderation-verb =
    { $act ->
        [suspend] إيقاف
        [reinstate] رفع الإيقاف
        [undo_ratings] إلغاء التصنيفات
       *[close] إغلاق البلاغ
    }
moderation-question =
    { $act ->
        [suspend] إيقاف { $name }؟
       *[undo_ratings] إلغاء أثر مباريات { $name } المصنَّفة؟
    }
moderation-warning =
    { $act ->
        [suspend] ينسحب اللاعب من مبارياته عبر الإنترنت، ولا يمكنه بدء غيرها حتى يُرفع الإيقاف.
       *[undo_ratings] يزول أثر تلك المباريات من تصنيف اللاعب وتصنيف كل خصم له. لا يمكن التراجع عن ذلك.
    }

moderation-log = سجل الإجراءات
moderation-log-detail = ما فعله المشرفون، الأحدث أولًا.
moderation-former = لاعب سابق
moderation-entry =
    { $act ->
        [rename] تغيير اسم { $name } إلى { $renamed }
        [suspend] إيقاف { $name }
        [reinstate] رفع الإيقاف عن { $name }
        [undo_ratings] إلغاء تصنيفات { $name }
       *[close] إغلاق بلاغ عن { $name }
    }
