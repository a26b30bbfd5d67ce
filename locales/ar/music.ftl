music-title = الموسيقى
music-volume = مستوى صوت الموسيقى
music-silence = صمت
music-piece-tide = موج هادئ
music-piece-lanterns = فوانيس ورقية
music-piece-arcade = صالة الألعاب
music-piece-waltz = فالس التروس

music-choose-file = تشغيل ملف من عندي
music-too-large = الملف «{ $name }» أكبر من 100 ميغابايت.
music-unplayable = تعذّر تشغيل «{ $name }». جرّب ملف MP3 أو Ogg أو WAV.
music-not-kept = لا يستطيع هذا المتصفح حفظ «{ $name }»، فسيعمل حتى مغادرتك فقط.
music-gone = لم يعد «{ $name }» في هذا المتصفح. اختر الملف من جديد لسماعه.
