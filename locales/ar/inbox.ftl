inbox-label = تنبيه
inbox-dismiss = إخفاء

inbox-title =
    { $kind ->
        [friend] انضمام { $name }
        [paired] وجدنا لك خصمًا
       *[turn] دورك
        [draw] عرض تعادل
        [takeback] طلب تراجع
        [rematch] عرض إعادة المباراة
        [won] لقد فزت
        [lost] لقد خسرت
        [drawn] تعادل
        [aborted] أُلغيت المباراة
        [declined] لم يُقبل التحدي
    }
inbox-against = ضد { $name }
inbox-by = من { $name }
inbox-begun = بدأت المباراة
inbox-due =
    { $seconds ->
        [0] العب الآن أو تخسر
        [one] العب خلال ثانية واحدة
        [two] العب خلال ثانيتين
        [few] العب خلال { $seconds } ثوانٍ
        [many] العب خلال { $seconds } ثانية
       *[other] العب خلال { $seconds } ثانية
    }
inbox-claim = للخصم طلب الفوز

inbox-challenge = تحدٍّ
inbox-from = من { $name }

inbox-to-club = العودة إلى النادي
inbox-to-club-detail = للمهمة التالية

inbox-seeking = جارٍ البحث
inbox-seeking-detail = لا أحد بعد
inbox-cancel-seek = إلغاء البحث

inbox-cut-game = مباراتك مستمرة
inbox-cut-seek = انقطع البحث
inbox-seek-lost = انتهى البحث
inbox-seek-lost-detail = انقطع اتصالك

inbox-signed-out = سُجّل خروجك
inbox-sign-in = الدخول من جديد
inbox-suspended = تم إيقافك
inbox-suspended-detail = عن اللعب بالإنترنت
