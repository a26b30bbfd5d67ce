terms-rules-name =
    { $rules ->
       *[standard] الكبرى
        [most-boards] أكثر اللوحات
        [open-boards] لوحات مفتوحة
        [classic] الكلاسيكية
    }
terms-rules-summary =
    { $rules ->
       *[standard] اكسب ثلاث لوحات صغيرة في خط.
        [most-boards] بلا خط، يفوز من كسب لوحات أكثر.
        [open-boards] اللوحة المكسوبة مفتوحة حتى تمتلئ.
        [classic] لوحة واحدة، وثلاث علامات في خط.
    }
terms-rated = مصنَّفة
terms-days =
    { $days ->
        [zero] { $days } يوم لكل حركة
        [one] يوم واحد لكل حركة
        [two] يومان لكل حركة
        [few] { $days } أيام لكل حركة
        [many] { $days } يومًا لكل حركة
       *[other] { $days } يوم لكل حركة
    }

# Each is masculine, and is spelled the same in every case.
terms-level-name =
    { $level ->
        [1] فرخ البط
        [2] الأرنب
        [3] السنجاب
        [4] ثعلب الماء
        [5] الثعلب
        [6] طائر البوم
        [7] الذئب
        [8] النمر
        [9] التنين
       *[10] سفنكس
    }
terms-level-number = المستوى { $level }
terms-level-title = { terms-level-name }، المستوى { $level }
terms-level-habit =
    { $level ->
        [1] يلعب عشوائيًا تقريبًا
        [2] يقفز دون أن ينظر
        [3] يخطف لوحات يجب تركها
        [4] قد يقع في فخ من حركتين
        [5] يكشف فخًا من حركتين
        [6] يرى الفوز قبل ثلاث حركات
        [7] يشمّ فخًا من ثلاث حركات
        [8] قلّما يفلت منه فوز
        [9] لا يكاد يبتلع طُعمًا
       *[10] يلعب النهايات بلا خطأ
    }
