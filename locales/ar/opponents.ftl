opponents-title = الخصوم
opponents-intro = العب ضد من شئت. عند كل خصم ثلاث نجوم بانتظارك.
opponents-star =
    { $star ->
       *[win] فوز
        [unaided] بلا تلميح أو تراجع
        [second] اللعب ثانيًا
    }
opponents-stars-failed = تعذّر تحميل نجومك.
opponents-play = لعب
opponents-play-against = اللعب ضد { $name }
opponents-go-second = اللعب ثانيًا
opponents-go-second-against = اللعب ثانيًا ضد { $name }
