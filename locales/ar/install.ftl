install-title = تطبيق Ninefold
install-detail = يعمل بلا إنترنت.
install-button = تثبيت
install-dismiss = عدم عرض هذا مجددًا

install-steps-title = تثبيت Ninefold
install-step-share = اضغط «مشاركة» في شريط المتصفح أو في قائمته.
install-step-add = اختر «إضافة إلى الشاشة الرئيسية». قد يلزم التمرير للوصول إليها.
install-steps-note = افتح التطبيق مرة واحدة مع وجود الإنترنت. مبارياته منفصلة عن مباريات هذا المتصفح.
