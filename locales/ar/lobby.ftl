lobby-invite = دعوة صديق
lobby-invite-detail = أرسل هذا الرابط إلى صديقك، أو دعه يمسح الرمز بالكاميرا. تبدأ المباراة حين ينضم.
lobby-only-here = هذا الرابط يعمل على هذا الحاسوب فقط. لدعوة هاتف قريب، شغّل Ninefold مع { "--lan" }.
lobby-link = رابط هذه المباراة
lobby-link-failed = تعذّر تحميل الرابط.
lobby-qr = رمز QR للرابط
lobby-copy = نسخ الرابط
lobby-share = مشاركة

lobby-invites = دعوة للعب من { $name }
lobby-host-is-guest = صاحب الدعوة يلعب بصفة ضيف، دون حساب.
lobby-join = انضمام

lobby-challenged = بانتظار { $name }
lobby-challenged-detail = يظهر تحديك لخصمك أينما كان في Ninefold. يمكنك الذهاب إلى صفحة أخرى، وسنخبرك حين يقبل.
lobby-declined = رد { $name }: رفض التحدي.
lobby-withdrawn = سُحب التحدي.
lobby-block = رفض وحظر

lobby-searching = جارٍ البحث عن خصم
lobby-searching-detail = خصمك هو أول من يطلب اللعبة نفسها والساعة نفسها.
lobby-nobody = لا أحد غيرك يبحث عن هذه اللعبة الآن. يمكنك الانتظار، أو اللعب ضد الحاسوب.
lobby-search-cut = ينتهي البحث إذا انقطع الاتصال عشر ثوانٍ.
lobby-play-computer = ضد الحاسوب
lobby-search-ended = انتهى البحث
lobby-search-ended-detail = أُلغي البحث، أو انقطع اتصالك أكثر من عشر ثوانٍ.
lobby-search-again = البحث من جديد

lobby-closed = أُلغيت هذه المباراة
lobby-closed-detail = انتهت قبل أن يأتي لاعب ثانٍ.
