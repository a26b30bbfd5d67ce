device-not-loaded = جزء من Ninefold لم يصل بعد. سيصل عند توفر الاتصال.
device-unreadable-game = تتعذر قراءة هذه المباراة من ذاكرة المتصفح. وُضعت جانبًا، ولم تُحذف.

device-title-unsaved = لم يُحفظ هنا
device-detail-unsaved = الذاكرة ممتلئة أو معطّلة
device-title-wiped = مُسحت الذاكرة
device-detail-wiped = انظر ماذا بقي
device-title-unreadable = بيانات وُضعت جانبًا
device-detail-unreadable = تتعذر قراءتها
device-title-refused = لم تُرسَل المباراة
device-detail-refused = إنها محفوظة هنا
device-title-forked = حُفظ مساران
device-detail-forked = انظر «مبارياتي»

device-fetching = جارٍ جلب المحرك
device-fetching-detail = 1 ميغابايت، لمرة واحدة
