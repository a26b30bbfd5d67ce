### "You" is mostly a suffix, which cannot be joined to a placeable. So the sentences of
### explanations.ftl choose by $you themselves.

# Only for an .idea, which is said to the mover.
opponent =
    { $you ->
        [opponent] خصمك
       *[other] { $opponent }
    }
the-board =
    { $board ->
        [1] اللوحة العليا اليسرى
        [2] اللوحة العليا الوسطى
        [3] اللوحة العليا اليمنى
        [4] اللوحة الوسطى اليسرى
        [5] اللوحة المركزية
        [6] اللوحة الوسطى اليمنى
        [7] اللوحة السفلى اليسرى
        [8] اللوحة السفلى الوسطى
       *[9] اللوحة السفلى اليمنى
    }
This-move =
    { $which ->
        [that] تلك الحركة
       *[this] هذه الحركة
    }
# Its subject is the move, and its last word refers to a board.
sent-opponent-there =
    { $sending ->
        [kept]
            { $you ->
                [opponent] أبقتك فيها
               *[other] أبقت { $opponent } فيها
            }
       *[sent]
            { $you ->
                [opponent] أرسلتك إليها
               *[other] أرسلت { $opponent } إليها
            }
    }
Within-turns =
    { $ahead ->
        [2] خلال دورين
        [3] خلال ثلاثة أدوار
        [4] خلال أربعة أدوار
        [5] خلال خمسة أدوار
       *[6] خلال ستة أدوار
    }
# In the genitive.
the-line =
    { $line ->
        [123] الصف العلوي
        [456] الصف الأوسط
        [789] الصف السفلي
        [147] العمود الأيسر
        [258] العمود الأوسط
        [369] العمود الأيمن
       *[other] خط مائل
    }
Mover-sends-opponent =
    { $subject ->
        [that]
            { $you ->
                [opponent] وهذا يرسلك
               *[other] وهذا يرسل { $opponent }
            }
       *[mover]
            { $you ->
                [mover] حركتك ترسل { $opponent }
                [opponent] حركة { $mover } ترسلك
               *[other] حركة { $mover } ترسل { $opponent }
            }
    }
mover-could =
    { $you ->
        [mover] كان بإمكانك
       *[other] كان بإمكان { $mover }
    }
mover-can =
    { $you ->
        [mover] يصبح بإمكانك
       *[other] يصبح بإمكان { $mover }
    }
opponent-can =
    { $you ->
        [opponent] صار بإمكانك
       *[other] صار بإمكان { $opponent }
    }
