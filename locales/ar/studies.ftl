studies-title = دراساتي
studies-study = دراسة
studies-untitled = دراسة بلا اسم
studies-copy-name = { $name } (نسخة)
studies-size =
    { $chapters ->
        [zero] { $chapters } فصل
        [one] فصل واحد
        [two] فصلان
        [few] { $chapters } فصول
        [many] { $chapters } فصلًا
       *[other] { $chapters } فصل
    } · { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتان
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }

studies-new = تحليل جديد
studies-none = ليست لديك دراسة بعد. في لوحة التحليل، اختر «دراسة» لتسمية مساراتك وتعليقاتك وحفظها هنا.
studies-more = عرض المزيد
studies-list-failed = تعذّر تحميل دراساتك.
studies-sign-in = سجّل الدخول لتظهر دراساتك على أجهزتك الأخرى.
studies-only-here = دراساتك في هذا المتصفح فقط. زر «حفظ في ملف» في «مبارياتي» يحميها من الضياع.
studies-drafts = بلا اسم بعد
studies-drafts-detail =
    يحتفظ هذا الجهاز بآخر { $most ->
        [zero] { $most } تحليل
        [one] تحليل واحد
        [two] تحليلين
        [few] { $most } تحليلات
        [many] { $most } تحليلًا
       *[other] { $most } تحليل
    } لك مما فيه مسارات فرعية أو ملاحظات.
studies-drafts-until-signed-out = تسجيل الخروج يحذفها.
studies-delete-named = حذف «{ $name }»

studies-keep = حفظ في دراسة
studies-keep-detail = للدراسة اسم وفصول، وتبقى في «دراساتي».
studies-name = الاسم
studies-save = حفظ
studies-kept = حُفظت في «دراساتي».
studies-someone-elses = «{ $name }» دراسة لشخص آخر. يمكنك تجربة الحركات فيها، وتعديل نسخة خاصة بك.
studies-only-trying = حركاتك هنا لا تُحفظ. لحفظها، اختر «دراسة» ثم «حفظ نسخة».
studies-save-copy = حفظ نسخة
studies-download = تنزيل السجل
studies-delete = حذف الدراسة
studies-delete-question = حذف «{ $name }»؟
studies-delete-detail = تُحذف كل حركاتها وتعليقاتها، ويتوقف أي رابط إليها. لا يمكن التراجع عن ذلك.
studies-engine = تقييمات المحرك
studies-engine-detail = على الخانات، في كل وضعية

studies-chapters = الفصول
studies-chapter = الفصل { $number }
studies-chapter-name = اسم الفصل { $number }
studies-move-chapter = نقل الفصل { $number } إلى الأعلى
studies-delete-chapter = حذف الفصل { $number }
studies-delete-chapter-detail = تُحذف مع الفصل حركاته وتعليقاته. لا يمكن التراجع عن ذلك.
studies-add-chapter = إضافة فصل
studies-add-from-here = إضافة فصل من هذه الوضعية
studies-add-to-study = إضافة إلى الدراسة

studies-all-of-it = مع كل المسارات والتعليقات
studies-open-pasted = فتح في دراسة
studies-not-a-study = لا يمكن فتح هذا في دراسة. { $cause }

studies-forked = عُدّلت هذه الدراسة في مكان آخر أيضًا. تعديلاتك محفوظة هنا في نسخة منها.
studies-gone = لقد حُذفت.
studies-not-here = هذه الدراسة ليست على هذا الجهاز.
studies-open-failed = تعذّر تحميل الدراسة.
studies-refused = إنها على هذا الجهاز فقط. { $cause }
studies-shared-later = سيعرض الرابط تعديلاتك حين يتصل هذا الجهاز بالخادم.
studies-shared-line-only = في هذا الموقع، لا يحمل الرابط إلا المسار المعروض. لمشاركة كل شيء، اختر «دراسة» ثم «تنزيل السجل».
studies-too-many-chapters =
    { $most ->
        [zero] الحد الأقصى للدراسة { $most } فصل.
        [one] الحد الأقصى للدراسة فصل واحد.
        [two] الحد الأقصى للدراسة فصلان.
        [few] الحد الأقصى للدراسة { $most } فصول.
        [many] الحد الأقصى للدراسة { $most } فصلًا.
       *[other] الحد الأقصى للدراسة { $most } فصل.
    }
studies-full = هذه الدراسة ممتلئة. احذف شيئًا، أو واصل في دراسة جديدة.
