game-title = { $first } ضد { $second }
game-title-your-move = ● دورك
game-load-failed = تعذّر تحميل المباراة.

status-to-move =
    { $who ->
        [you] دورك
       *[other] دور { $name }
    }
status-to-move-in =
    { $who ->
        [you] دورك في اللوحة { $place }
       *[other] دور { $name } في اللوحة { $place }
    }
status-to-move-anywhere =
    { $who ->
        [you] دورك في أي لوحة مفتوحة
       *[other] دور { $name } في أي لوحة مفتوحة
    }
# Only the computer thinks, and its names are masculine.
status-thinking = { $name } يفكر
status-sending = جارٍ إرسال حركتك…
status-past =
    { $ply ->
        [0] قبل الحركة الأولى
       *[other] الحركة { $ply } من { $plies }
    }
status-timer = وقت المباراة
status-spoken = { $sentence }.

status-opening =
    { $who ->
        [you] علامتك { $mark }، والبداية لك
       *[other] البداية مع { $name } بعلامة { $mark }
    }
status-played =
    { $who ->
        [you] حركتك: { $move }
       *[other] حركة { $name }: { $move }
    }
status-won-board =
    { $who ->
        [you] حركتك { $move } كسبت { $place }
       *[other] { $move } من { $name } كسبت { $place }
    }
status-filled-board =
    { $who ->
        [you] حركتك { $move } ملأت { $place }
       *[other] { $move } من { $name } ملأت { $place }
    }
status-sends =
    { $who ->
        [you] { $move } ترسلك إلى { $place }
       *[other] { $move } ترسل { $name } إلى { $place }
    }
status-frees =
    { $who ->
        [you] { $move } تمنحك حركة حرة
       *[other] { $move } تمنح { $name } حركة حرة
    }
status-ends = { $move } تنهي المباراة

status-not-your-turn = لم يأتِ دورك بعد
status-seat-moved = انتقل مكانك إلى جهاز آخر.
status-watching = أنت من مشاهدي هذه المباراة
status-move-pending = الحركة الأخيرة ما زالت تُرسَل
status-hours-left =
    { $hours ->
        [zero] بقيت { $hours } ساعة
        [one] بقي أقل من ساعة
        [two] بقيت ساعتان
        [few] بقيت { $hours } ساعات
        [many] بقيت { $hours } ساعة
       *[other] بقيت { $hours } ساعة
    }
status-days-left =
    { $days ->
        [zero] بقي { $days } يوم
        [one] بقي يوم واحد
        [two] بقي يومان
        [few] بقيت { $days } أيام
        [many] بقي { $days } يومًا
       *[other] بقي { $days } يوم
    }
status-first-move-due =
    { $seconds ->
        [zero] بقيت { $seconds } ثانية للحركة الأولى
        [one] بقيت ثانية واحدة للحركة الأولى
        [two] بقيت ثانيتان للحركة الأولى
        [few] بقيت { $seconds } ثوانٍ للحركة الأولى
        [many] بقيت { $seconds } ثانية للحركة الأولى
       *[other] بقيت { $seconds } ثانية للحركة الأولى
    }

result-won =
    { $who ->
        [you] لقد فزت!
       *[other] الفوز من نصيب { $name }!
    }
result-beat = فزت على { $name }!
result-lost = الفوز من نصيب { $name }
result-draw = تعادل
result-declined = لم يُقبل التحدي
result-aborted = أُلغيت المباراة

ending-line =
    { $rules ->
        [classic] ثلاث علامات في خط
       *[other] ثلاث لوحات في خط
    }
ending-full =
    { $rules ->
        [classic] امتلأت اللوحة
       *[other] حُسمت كل اللوحات بلا خط
    }
ending-boards =
    { $most ->
        [zero] { $most } لوحة مقابل { $fewest }
        [one] لوحة واحدة مقابل { $fewest }
        [two] لوحتان مقابل { $fewest }
        [few] { $most } لوحات مقابل { $fewest }
        [many] { $most } لوحة مقابل { $fewest }
       *[other] { $most } لوحة مقابل { $fewest }
    }
ending-dead = لم يعد أي خط ممكنًا
ending-agreement = بالاتفاق
ending-aborted = لا تُحسب لأحد
ending-forfeit =
    { $who ->
        [you] انتهت بانسحابك
       *[other] انتهت بانسحاب { $name }
    }
ending-time =
    { $who ->
        [you] نفد وقتك
       *[other] نفد وقت { $name }
    }
ending-missed =
    { $who ->
        [you] فاتتك الحركة الأولى
       *[other] انتهت بغياب { $name }
    }
ending-left =
    { $who ->
        [you] انتهت بمغادرتك
       *[other] انتهت بمغادرة { $name }
    }

seat-list = اللاعبان
seat-open = مقعد شاغر
seat-you = أنت
seat-player = اللاعب { $number }
seat-bot = روبوت
seat-guest = ضيف
seat-former = لاعب سابق
seat-provisional = { $rating }؟
seat-boards =
    { $count ->
        [zero] لا لوحات
        [one] لوحة واحدة
        [two] لوحتان
        [few] { $count } لوحات
        [many] { $count } لوحة
       *[other] { $count } لوحة
    }
# A label under a figure, so it does not change with the number.
seat-wins =
    { $count ->
       *[other] { $figure } فوز
    }
seat-connected = متصل
seat-away = غائب
seat-clock =
    { $who ->
        [you] ساعتك
       *[other] ساعة { $name }
    }

toss-question = من يبدأ؟
toss-dealt =
    { $who ->
        [you] علامتك { $mark }
       *[other] { $mark } من نصيب { $name }
    }
toss-first =
    { $who ->
        [you] البداية لك
       *[other] البداية مع { $name }
    }
toss-skip = اضغط للبدء

action-hint = تلميح
action-show-move = إظهار الحركة
action-review = مراجعة
action-take-back = تراجع
action-draw = تعادل
action-abort = إلغاء
action-forfeit = انسحاب
action-forfeit-question = الانسحاب من هذه المباراة؟
action-forfeit-detail = تنتهي المباراة، وتُحسب فوزًا لصالح { $winner }.
action-forfeit-who = من ينسحب؟
action-forfeit-who-detail = تنتهي المباراة، وتُحسب فوزًا لصالح الطرف الآخر.
action-new-game = مباراة جديدة
action-new-game-short = مباراة جديدة
action-new-game-question = هل نبدأ مباراة جديدة؟
action-new-game-detail = هذه المباراة لم تنتهِ. ستُلغى، ولن تُحسب لأحد.
action-home = الرئيسية
action-download = تنزيل السجل

sheet-title = النتيجة
sheet-score = { $first } – { $second }
sheet-boards = اللوحات
sheet-moves =
    { $count ->
        [zero] حركة
        [one] حركة
        [two] حركة
        [few] حركات
        [many] حركة
       *[other] حركة
    }
sheet-star =
    { $star ->
       *[win] فوز
        [unaided] بلا مساعدة
        [second] اللعب ثانيًا
    }
sheet-star-earned = نجمة كسبتها
sheet-star-open = نجمة بانتظارك
sheet-review-title = كيف سارت المباراة؟
sheet-review-detail = راجعها مع المدرب.
sheet-own-best = أفضل لحظاتك
sheet-best = أفضل لحظة
sheet-play-next = مواجهة { $opponent }
sheet-play-again = مباراة أخرى
sheet-try-again = محاولة أخرى
sheet-standings =
    { $seconds ->
        [0] إلى الترتيب
       *[other] إلى الترتيب ({ $seconds })
    }
sheet-rematch = إعادة المباراة
sheet-next-game = المباراة التالية
sheet-opponents = الخصوم

newcomer-title = الدليل
newcomer-skip = تخطٍّ
newcomer-your-cell = خانتك تحدد لوحة خصمك
newcomer-your-cell-detail = الخانة { $place } ترسله إلى اللوحة { $place }.
newcomer-their-cell = خانة خصمك تحدد لوحتك
newcomer-their-cell-detail = اختار الخانة { $place }، فدورك في اللوحة { $place }.
newcomer-goal = ثلاث علامات في خط تكسب لوحة
newcomer-goal-detail = وثلاث لوحات في خط تفوز بالمباراة.
newcomer-your-free-move = لديك حركة حرة
newcomer-your-free-move-detail = أرسلك خصمك إلى لوحة منتهية، فيمكنك اللعب في أي مكان.
newcomer-their-free-move = منحت خصمك حركة حرة
newcomer-their-free-move-detail = أرسلته إلى لوحة منتهية، فصار بإمكانه اللعب في أي مكان.

series-game = اللعبة
series-opponent = الخصم
series-person = شخص
series-computer = الحاسوب
series-locked = مقفل
series-locked-detail = يُقفل عند بدء اللعب
series-names = تغيير الأسماء
series-names-save = حفظ
series-score-kept = لكل لاعبَين نتيجة خاصة بهما. والنتيجة السابقة محفوظة لصاحبَيها.
series-title = المواجهات
series-draws =
    { $count ->
        [zero] لا تعادل
        [one] تعادل واحد
        [two] تعادلان
        [few] { $count } تعادلات
        [many] { $count } تعادلًا
       *[other] { $count } تعادل
    }
series-clear = مسح
series-clear-question = مسح النتيجة؟
series-clear-detail = تعود مرات الفوز والتعادل لهذين اللاعبَين إلى الصفر.

cut-reconnecting = تجري إعادة الاتصال…
cut-unsent = لم تُرسَل حركتك.
cut-kept = ستبقى محفوظة.
cut-safe = مباراتك محفوظة.
cut-own-clock = ساعتك لم تتوقف.
cut-clocks = الساعتان لم تتوقفا.
cut-claim =
    { $seconds ->
        [0] ربما صار بإمكان { $name } المطالبة بالفوز.
        [one] بإمكان { $name } المطالبة بالفوز بعد ثانية واحدة.
        [two] بإمكان { $name } المطالبة بالفوز بعد ثانيتين.
        [few] بإمكان { $name } المطالبة بالفوز بعد { $seconds } ثوانٍ.
        [many] بإمكان { $name } المطالبة بالفوز بعد { $seconds } ثانية.
       *[other] بإمكان { $name } المطالبة بالفوز بعد { $seconds } ثانية.
    }
cut-lose =
    { $seconds ->
        [0] انتهى وقت الحركة الأولى.
        [one] تُحسب عليك خسارة بعد ثانية واحدة.
        [two] تُحسب عليك خسارة بعد ثانيتين.
        [few] تُحسب عليك خسارة بعد { $seconds } ثوانٍ.
        [many] تُحسب عليك خسارة بعد { $seconds } ثانية.
       *[other] تُحسب عليك خسارة بعد { $seconds } ثانية.
    }
cut-abort =
    { $seconds ->
        [0] انتهى وقت الحركة الأولى.
        [one] تُلغى المباراة بعد ثانية واحدة.
        [two] تُلغى المباراة بعد ثانيتين.
        [few] تُلغى المباراة بعد { $seconds } ثوانٍ.
        [many] تُلغى المباراة بعد { $seconds } ثانية.
       *[other] تُلغى المباراة بعد { $seconds } ثانية.
    }
cut-database = لا يستطيع الخادم حفظ حركتك بعد. سيُعاد إليك الوقت الضائع.

prompt-their-offer =
    { $kind ->
       *[draw] عرض تعادل من { $name }
        [takeback] طلب تراجع من { $name }
        [rematch] عرض إعادة المباراة من { $name }
    }
prompt-own-offer =
    { $kind ->
       *[draw] عرضت التعادل
        [takeback] طلبت التراجع
        [rematch] عرضت إعادة المباراة
    }
prompt-declined =
    { $kind ->
       *[draw] رد { $name }: رفض التعادل.
        [takeback] رد { $name }: رفض التراجع.
        [rematch] رد { $name }: رفض إعادة المباراة.
    }
prompt-accept = قبول
prompt-decline = رفض
prompt-withdraw = سحب العرض
prompt-away = انقطع اتصال { $name }.
prompt-claim-in =
    { $seconds ->
        [zero] يمكنك المطالبة بالفوز بعد { $seconds } ثانية.
        [one] يمكنك المطالبة بالفوز بعد ثانية واحدة.
        [two] يمكنك المطالبة بالفوز بعد ثانيتين.
        [few] يمكنك المطالبة بالفوز بعد { $seconds } ثوانٍ.
        [many] يمكنك المطالبة بالفوز بعد { $seconds } ثانية.
       *[other] يمكنك المطالبة بالفوز بعد { $seconds } ثانية.
    }
prompt-left = { $name } خارج المباراة
prompt-claim = المطالبة بالفوز
prompt-dead = لم يعد أي خط ممكنًا
prompt-call-draw = إنهاء بالتعادل
prompt-play-on = مواصلة اللعب
