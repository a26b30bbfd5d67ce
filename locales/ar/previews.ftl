preview-site = Ninefold
preview-picture = لوحة من لعبة { $rules }.
preview-rules =
    { $rules ->
       *[standard] إكس-أو الكبرى
        [most-boards] إكس-أو الكبرى (أكثر اللوحات)
        [open-boards] إكس-أو الكبرى (لوحات مفتوحة)
        [classic] إكس-أو الكلاسيكية
    }

preview-invitation = دعوة إلى مباراة من { $name }
preview-invitation-detail = العب { $rules } في متصفحك. لا حاجة إلى حساب.
preview-game = { $x } ضد { $o }
preview-game-won = فوز { $winner } على { $loser }
preview-game-drawn = تعادل بين { $x } و{ $o }
preview-game-detail =
    { $moves ->
        [0] مباراة في { $rules }.
        [one] مباراة في { $rules }، بعد حركة واحدة.
        [two] مباراة في { $rules }، بعد حركتين.
        [few] مباراة في { $rules }، بعد { $moves } حركات.
        [many] مباراة في { $rules }، بعد { $moves } حركة.
       *[other] مباراة في { $rules }، بعد { $moves } حركة.
    }

preview-position = ما حركتك هنا؟
preview-position-detail = الدور على { $mark } في هذه المباراة من لعبة { $rules }.
preview-puzzle = هل يمكنك حل هذا اللغز؟
preview-puzzle-detail = ابحث عن حركة { $mark } الصحيحة في هذه المباراة من لعبة { $rules }.
