club-failed = تعذّر تحميل النادي.
club-closed = للأعضاء فقط
club-closed-detail = ليس لهذا الجهاز مكان في النادي، أو أن النادي لم يعد موجودًا. رمزك الشخصي يعيد إليك مكانك.
club-enter-code = إدخال رمز
club-summary =
    { $members ->
        [zero] أنت { $name } · { $members } عضو
        [one] أنت { $name } · عضو واحد
        [two] أنت { $name } · عضوان
        [few] أنت { $name } · { $members } أعضاء
        [many] أنت { $name } · { $members } عضوًا
       *[other] أنت { $name } · { $members } عضو
    }
club-sections = أقسام النادي
club-tab =
    { $tab ->
       *[events] الأنشطة
        [practice] التدريب
        [members] الأعضاء
    }

club-no-tournaments = لا شيء حتى الآن.
club-season = الموسم
club-season-empty = يمتلئ الجدول كلما انتهت بطولة.
club-season-detail = منذ { DATETIME($date, day: "numeric", month: "long", year: "numeric") }. للفوز نقطة، وللتعادل نصف نقطة.
club-games = المباريات
club-attendance =
    { $tournaments ->
        [zero] { $tournaments } بطولة
        [one] بطولة واحدة
        [two] بطولتان
        [few] { $tournaments } بطولات
        [many] { $tournaments } بطولة
       *[other] { $tournaments } بطولة
    }{ $won ->
        [0] {""}
       *[other] ، فوز في { $won }
    }
club-new-season = موسم جديد
club-season-question = بدء موسم جديد؟
club-season-warning = يبدأ الجدول من الصفر. وتحتفظ البطولات السابقة بنتائجها.

club-tasks = دروس وألغاز
club-tasks-detail = يجدها الأعضاء هنا، ويظهر لك من أنجز كلًا منها.
club-own-tasks =
    { $tasks ->
        [0] لا مهام الآن.
       *[other] أنجزت { $done } من { $tasks }.
    }
club-puzzle = اللغز { $number }
club-done =
    { $kind ->
        [puzzle] جُرّب
       *[lesson] أُنجز
    }
club-not-done =
    { $kind ->
        [puzzle] لم يُجرَّب
       *[lesson] لم يُنجَز
    }
club-done-by =
    { $kind ->
        [puzzle] جرّبه { $done } من { $members }
       *[lesson] أنجزه { $done } من { $members }
    }
club-slip = للعودة إلى { $club }، اكتب هذا الرمز في { $address }
club-remove-task = إزالة { $name } من القائمة
club-set-work = تعيين تدريب
club-set-puzzles =
    { $count ->
        [zero] { $count } لغز
        [one] لغز واحد
        [two] لغزان
        [few] { $count } ألغاز
        [many] { $count } لغزًا
       *[other] { $count } لغز
    }
club-set-lesson = درس
club-lessons-failed = تعذّر تحميل الدروس.
club-set = تعيين الدرس
club-set-named = تعيين الدرس: { $name }
club-is-set = تم تعيينه
club-mistakes = أكثر الأخطاء تكرارًا
club-mistakes-failed = لم يتمكن المدرب من قراءة المباريات.
club-mistakes-reading =
    { $games ->
        [zero] قرأ المدرب { $reviewed } من أصل { $games } مباراة…
        [one] قرأ المدرب { $reviewed } من أصل مباراة واحدة…
        [two] قرأ المدرب { $reviewed } من أصل مباراتين…
        [few] قرأ المدرب { $reviewed } من أصل { $games } مباريات…
        [many] قرأ المدرب { $reviewed } من أصل { $games } مباراة…
       *[other] قرأ المدرب { $reviewed } من أصل { $games } مباراة…
    }
club-mistakes-detail =
    { $games ->
        [0] سيقرأ المدرب مباريات النادي حين يُلعب بعضها.
        [one] ما وجده المدرب في مباراة النادي الوحيدة.
        [two] ما وجده المدرب في آخر مباراتين للنادي.
        [few] ما وجده المدرب في آخر { $games } مباريات للنادي.
        [many] ما وجده المدرب في آخر { $games } مباراة للنادي.
       *[other] ما وجده المدرب في آخر { $games } مباراة للنادي.
    }
club-times = { $count }×
club-worksheet = على الورق
club-worksheet-detail = ستة ألغاز في صفحة، وحلولها في صفحة أخرى.
club-make-worksheet = إنشاء ورقة عمل

club-invite = دعوة أعضاء
club-new-code = رمز جديد
club-new-code-question = تغيير رمز النادي؟
club-new-code-detail = يتوقف الرمز القديم ورابطه عن العمل. ويبقى الأعضاء في النادي.
club-own-code = رمزك الشخصي
club-own-code-detail = ينقل مكانك إلى جهاز آخر. اكتبه عندك، ولا تخبر به أحدًا.
club-host-code-detail = هو طريقك الوحيد للعودة إلى هذا النادي إن نسيك هذا المتصفح. اكتبه عندك، فمن يملكه يمكنه أن يصبح المضيف.
club-show-code = إظهار رمزي
club-hide-code = إخفاء رمزي
club-not-you = لست أنت؟
club-member-code = هذا الرمز الشخصي ينقل مكان العضو إلى جهاز آخر.
club-print-codes = طباعة رموز الجميع
club-remove-detail = يفقد العضو مكانه ونقاطه، ويُحذف اسمه من الترتيب.
club-exit =
    { $act ->
        [delete] حذف النادي
       *[leave] مغادرة النادي
    }
club-exit-question =
    { $act ->
        [delete] حذف { $name }؟
       *[leave] مغادرة { $name }؟
    }
club-exit-detail =
    { $act ->
        [delete] يُحذف أعضاؤه وبطولاته ومبارياته نهائيًا.
       *[leave] يضيع مكانك ونقاطك، ويُحذف اسمك من الترتيب.
    }
