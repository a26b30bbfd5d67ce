history-empty = ستظهر مبارياتك هنا، لإكمالها أو إعادة عرضها.
history-failed = تعذّر تحميل المباريات.
history-older-failed = تعذّر تحميل المباريات الأقدم.
history-older = عرض مباريات أقدم
history-resume = إكمال
history-replay = مشاهدة
history-playing =
    { $moves ->
        [0] جارية
        [one] جارية، حركة واحدة
        [two] جارية، حركتان
        [few] جارية، { $moves } حركات
        [many] جارية، { $moves } حركة
       *[other] جارية، { $moves } حركة
    }
history-waiting = بانتظار خصم
history-date = { DATETIME($date, dateStyle: "medium") }
history-terms-and-date = { $terms } · { $date }
