share-open = مشاركة
share-not-loaded = تعذّر تحميل المشاركة. تحقق من الاتصال، وأعد تحميل الصفحة.

share-game = { $x } ضد { $o }
share-game-won = فوز { $winner } على { $loser }
share-game-drawn = تعادل بين { $x } و{ $o }
share-i-won = فزتُ على { $opponent }!
share-i-lost = خسرتُ أمام { $opponent }
share-i-drew = تعادلتُ مع { $opponent }
share-game-facts =
    { $moves ->
        [zero] { $rules } · { $moves } حركة
        [one] { $rules } · حركة واحدة
        [two] { $rules } · حركتان
        [few] { $rules } · { $moves } حركات
        [many] { $rules } · { $moves } حركة
       *[other] { $rules } · { $moves } حركة
    }
