community-sections = المجتمع
community-find-opponent = اللعب مع شخص

community-watch-title = مباشر
community-watch-intro = مباريات البحث السريع، على الهواء. أما مباريات الدعوة فلا تظهر هنا.
community-watch-failed = تعذّر تحميل المباريات الجارية.
community-watch-empty = المكان هادئ الآن
community-watch-empty-detail = تظهر المباريات هنا تلقائيًا فور بدئها. وقد تكون التالية مباراتك.

community-leaderboard-title = الصدارة
community-leaderboard-intro = أفضل لاعبي إكس-أو الكبرى على هذا الخادم، ممن استقر تصنيفهم بعد نحو 15 مباراة مصنَّفة.
community-leaderboard-failed = تعذّر تحميل قائمة المتصدرين.
community-leaderboard-empty = المركز الأول شاغر
community-leaderboard-empty-detail = العب إكس-أو الكبرى من حسابك ضد حسابات أخرى. بعد نحو 15 مباراة تزول علامة الاستفهام عن تصنيفك، ويظهر هنا. المباريات ضد روبوتاتك لا تُحسب.
leaderboard-rank = المركز
leaderboard-player = اللاعب
leaderboard-games = المباريات
leaderboard-rating = التصنيف
leaderboard-sign-up = إنشاء حساب

community-bots-title = الروبوتات
community-bots-intro = برامج ربطها اللاعبون بهذا الخادم. هنا المتصل منها الآن.
community-bots-failed = تعذّر تحميل الروبوتات.
community-bots-empty = لا يوجد روبوت متصل
community-bots-empty-detail = يمكن لأي محرك يدعم UGI أن يأخذ مقعدًا هنا، بمفتاح من حسابك.
bots-challenge = تحدٍّ
bots-challenge-named = تحدّي { $name }
bots-connect = ربط روبوت
