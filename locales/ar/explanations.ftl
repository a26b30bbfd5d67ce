stake-centre = اللوحة المركزية هي الأكثر فائدة.
stake-movers-line =
    { $you ->
        [mover] تلك اللوحة كانت تلزمك لبناء { the-line }.
       *[other] تلك اللوحة كانت تلزم { $mover } لبناء { the-line }.
    }
stake-opponents-line =
    { $you ->
        [opponent] تلك اللوحة كانت تلزمك لبناء { the-line }.
       *[other] تلك اللوحة كانت تلزم { $opponent } لبناء { the-line }.
    }
stake-both-lines = كلا اللاعبَين كان يحتاج إلى تلك اللوحة لبناء خط.
stake-movers-last =
    { $you ->
        [mover] تلك اللوحة وحدها كانت تفصلك عن الفوز.
       *[other] تلك اللوحة وحدها كانت تفصل { $mover } عن الفوز.
    }
stake-opponents-last =
    { $you ->
        [opponent] تلك اللوحة وحدها كانت تفصلك عن الفوز.
       *[other] تلك اللوحة وحدها كانت تفصل { $opponent } عن الفوز.
    }
stake-both-last = من يكسب تلك اللوحة يفوز بالمباراة.
consequence-loss =
    { $you ->
        [opponent] بعد هذه الحركة صار بإمكانك ضمان الفوز.
       *[other] بعد هذه الحركة صار بإمكان { $opponent } ضمان الفوز.
    }
consequence-win = إنها حركة تضمن الفوز.
consequence-price =
    { $gift ->
        [free_move]
            { $you ->
                [opponent] إنها تمنحك حركة حرة، لكنها تستحق هذا الثمن.
               *[other] إنها تمنح { $opponent } حركة حرة، لكنها تستحق هذا الثمن.
            }
       *[board]
            { $you ->
                [opponent] إنها تعرض عليك لوحة أخرى، لكنها تستحق هذا الثمن.
               *[other] إنها تعرض على { $opponent } لوحة أخرى، لكنها تستحق هذا الثمن.
            }
    }
consequence-draw = إنها حركة تحافظ على التعادل.

fault-missed-win =
    .headline =
        { $you ->
            [mover] ضاع الفوز منك
           *[other] ضاع الفوز من { $mover }
        }
    .summary =
        { $board ->
            [0]
                { $you ->
                    [mover] كانت لديك علامتان في خط، وكان الفوز ممكنًا في هذا الدور نفسه.
                   *[other] كانت لدى { $mover } علامتان في خط، وكان الفوز ممكنًا في هذا الدور نفسه.
                }
           *[other] حركة واحدة في { the-board } كانت تكفي للفوز بالمباراة.
        }
fault-ended-level =
    .headline =
        { $you ->
            [mover] لقد اكتفيت بالتعادل
           *[other] حركة { $mover } أنهت المباراة بالتعادل
        }
    .summary = هذه الحركة أنهت المباراة بلا فائز. كان اللعب سيستمر بحركة أخرى.
fault-ended-behind =
    .headline =
        { $you ->
            [mover] حركتك أنهت المباراة قبل أوانها
           *[other] حركة { $mover } أنهت المباراة قبل أوانها
        }
    .summary =
        { $you ->
            [opponent] هذه الحركة أنهت آخر لوحة، وكانت لديك لوحات أكثر.
           *[other] هذه الحركة أنهت آخر لوحة، وكانت لدى { $opponent } لوحات أكثر.
        }
fault-sent-to-win =
    .headline =
        { $you ->
            [mover] حركتك فتحت أمام { $opponent } باب الفوز
            [opponent] حركة { $mover } فتحت أمامك باب الفوز
           *[other] حركة { $mover } فتحت أمام { $opponent } باب الفوز
        }
    .summary =
        { $you ->
            [opponent] كان بإمكانك الفوز بالمباراة بحركة واحدة في { the-board }. وهذه الحركة { sent-opponent-there }.
           *[other] كان بإمكان { $opponent } الفوز بالمباراة بحركة واحدة في { the-board }. وهذه الحركة { sent-opponent-there }.
        }
fault-free-move-to-win =
    .headline =
        { $you ->
            [mover] حركة حرة كلّفتك المباراة
           *[other] حركة حرة كلّفت { $mover } المباراة
        }
    .summary =
        { $you ->
            [opponent] هذه الحركة أشارت إلى لوحة منتهية. فصار بإمكانك اللعب في أي مكان، والفوز في { the-board }.
           *[other] هذه الحركة أشارت إلى لوحة منتهية. فصار بإمكان { $opponent } اللعب في أي مكان، والفوز في { the-board }.
        }
fault-forced-to-send =
    .headline =
        { $tactic ->
            [take] كسب تلك اللوحة قاد إلى فخ
           *[other]
                { $you ->
                    [mover] هذه الحركة أوقعتك في فخ
                   *[other] هذه الحركة أوقعت { $mover } في فخ
                }
        }
    .summary =
        { $board ->
            [0]
                { $you ->
                    [mover] { Within-turns }، كان بإمكان { $opponent } حرمانك من كل خانة آمنة، ثم الفوز بإكمال { the-line }.
                    [opponent] { Within-turns }، كان بإمكانك حرمان { $mover } من كل خانة آمنة، ثم الفوز بإكمال { the-line }.
                   *[other] { Within-turns }، كان بإمكان { $opponent } حرمان { $mover } من كل خانة آمنة، ثم الفوز بإكمال { the-line }.
                }
           *[other]
                { $you ->
                    [mover] صار بإمكان { $opponent } حصارك في { the-board }. كل خانة فيها تفتح أمام { $opponent } طريق الفوز بإكمال { the-line }.
                    [opponent] صار بإمكانك حصار { $mover } في { the-board }. كل خانة فيها تفتح أمامك طريق الفوز بإكمال { the-line }.
                   *[other] صار بإمكان { $opponent } حصار { $mover } في { the-board }. كل خانة فيها تفتح أمام { $opponent } طريق الفوز بإكمال { the-line }.
                }
        }
fault-missed-forced-win =
    .headline =
        { $you ->
            [mover] كان الفوز في يدك!
           *[other] كان الفوز في يد { $mover }!
        }
    .summary =
        { $board ->
            [0]
                { $you ->
                    [mover] { Within-turns }، كان بإمكانك حرمان { $opponent } من كل خانة آمنة، ثم الفوز بإكمال { the-line }.
                    [opponent] { Within-turns }، كان بإمكان { $mover } حرمانك من كل خانة آمنة، ثم الفوز بإكمال { the-line }.
                   *[other] { Within-turns }، كان بإمكان { $mover } حرمان { $opponent } من كل خانة آمنة، ثم الفوز بإكمال { the-line }.
                }
           *[other]
                { $you ->
                    [mover] { Within-turns }، كان بإمكانك إجبار { $opponent } على فتح الطريق إلى { the-board }، ثم الفوز بإكمال { the-line }.
                    [opponent] { Within-turns }، كان بإمكان { $mover } إجبارك على فتح الطريق إلى { the-board }، ثم الفوز بإكمال { the-line }.
                   *[other] { Within-turns }، كان بإمكان { $mover } إجبار { $opponent } على فتح الطريق إلى { the-board }، ثم الفوز بإكمال { the-line }.
                }
        }
fault-gave-board =
    .headline =
        { $board ->
            [5]
                { $you ->
                    [mover] حركتك أهدت إلى { $opponent } اللوحة المركزية
                    [opponent] حركة { $mover } أهدت إليك اللوحة المركزية
                   *[other] حركة { $mover } أهدت إلى { $opponent } اللوحة المركزية
                }
           *[other]
                { $you ->
                    [mover] حركتك أهدت إلى { $opponent } لوحة
                    [opponent] حركة { $mover } أهدت إليك لوحة
                   *[other] حركة { $mover } أهدت إلى { $opponent } لوحة
                }
        }
    .summary =
        { $you ->
            [opponent] كانت لديك علامتان في خط في { the-board }. وهذه الحركة { sent-opponent-there }.
           *[other] كانت لدى { $opponent } علامتان في خط في { the-board }. وهذه الحركة { sent-opponent-there }.
        }
fault-bad-trade =
    .headline =
        { $you ->
            [mover] تلك اللوحة كلّفتك ثمنًا غاليًا
           *[other] تلك اللوحة كلّفت { $mover } ثمنًا غاليًا
        }
    .summary =
        { $you ->
            [mover] حركتك كسبت لوحة، لكنها أرسلت { $opponent } لكسب { the-board }.
            [opponent] حركة { $mover } كسبت لوحة، لكنها أرسلتك لكسب { the-board }.
           *[other] حركة { $mover } كسبت لوحة، لكنها أرسلت { $opponent } لكسب { the-board }.
        }
fault-free-move-to-take =
    .headline =
        { $you ->
            [mover] هدية منك إلى { $opponent }: حركة حرة
            [opponent] هدية من { $mover } إليك: حركة حرة
           *[other] هدية من { $mover } إلى { $opponent }: حركة حرة
        }
    .summary =
        { $you ->
            [opponent] بعد الإرسال إلى لوحة منتهية، صار بإمكانك اللعب في أي مكان، وكسب { the-board }.
           *[other] بعد الإرسال إلى لوحة منتهية، صار بإمكان { $opponent } اللعب في أي مكان، وكسب { the-board }.
        }
fault-gave-free-move =
    .headline =
        { $you ->
            [mover] هدية منك إلى { $opponent }: حركة حرة
            [opponent] هدية من { $mover } إليك: حركة حرة
           *[other] هدية من { $mover } إلى { $opponent }: حركة حرة
        }
    .summary =
        { $you ->
            [opponent] هذه الحركة أشارت إلى لوحة منتهية. فصار بإمكانك اللعب في أي مكان، مع فرصة لحركة قوية في { the-board }.
           *[other] هذه الحركة أشارت إلى لوحة منتهية. فصار بإمكان { $opponent } اللعب في أي مكان، مع فرصة لحركة قوية في { the-board }.
        }
fault-free-move-later =
    .headline = من هنا جاءت حركة حرة
    .summary =
        { $you ->
            [mover] بعد بضعة أدوار، كانت إحدى حركاتك سترسل { $opponent } إلى لوحة منتهية. وعندها يصبح بإمكان { $opponent } اللعب في أي مكان.
            [opponent] بعد بضعة أدوار، كانت إحدى حركات { $mover } سترسلك إلى لوحة منتهية. وعندها يصبح بإمكانك اللعب في أي مكان.
           *[other] بعد بضعة أدوار، كانت إحدى حركات { $mover } سترسل { $opponent } إلى لوحة منتهية. وعندها يصبح بإمكان { $opponent } اللعب في أي مكان.
        }
fault-missed-board =
    .headline =
        { $you ->
            [mover] ضاعت منك فرصة كسب لوحة
           *[other] ضاعت من { $mover } فرصة كسب لوحة
        }
    .summary =
        { $you ->
            [mover] كان بإمكانك إكمال ثلاث علامات في خط، وكسب { the-board }.
           *[other] كان بإمكان { $mover } إكمال ثلاث علامات في خط، وكسب { the-board }.
        }
fault-took-dead-board =
    .headline =
        { $you ->
            [mover] لقد كسبت لوحة لا تفيد
           *[other] حركة { $mover } كسبت لوحة لا تفيد
        }
    .summary =
        { $you ->
            [mover] كسب { the-board } لا يقرّبك من الفوز. كل خط من ثلاث لوحات يمر بها كان مسدودًا.
           *[other] كسب { the-board } لا يقرّب { $mover } من الفوز. كل خط من ثلاث لوحات يمر بها كان مسدودًا.
        }
fault-lost-board-later =
    .headline =
        { $you ->
            [mover] حركتك عرّضت لوحة للخطر
           *[other] حركة { $mover } عرّضت لوحة للخطر
        }
    .summary =
        { $you ->
            [mover] بعد بضعة أدوار، كانت إحدى حركاتك ستمكّن { $opponent } من كسب { the-board }.
            [opponent] بعد بضعة أدوار، كانت إحدى حركات { $mover } ستمكّنك من كسب { the-board }.
           *[other] بعد بضعة أدوار، كانت إحدى حركات { $mover } ستمكّن { $opponent } من كسب { the-board }.
        }
fault-missed-board-later =
    .headline =
        { $you ->
            [mover] غاب عنك طريق إلى لوحة
           *[other] غاب عن { $mover } طريق إلى لوحة
        }
    .summary =
        { $you ->
            [mover] مع حركة أخرى، كانت ردود { $opponent } ستمكّنك بعد قليل من كسب { the-board }.
            [opponent] مع حركة أخرى، كانت ردودك ستمكّن { $mover } بعد قليل من كسب { the-board }.
           *[other] مع حركة أخرى، كانت ردود { $opponent } ستمكّن { $mover } بعد قليل من كسب { the-board }.
        }
fault-no-safe-move =
    .headline =
        { $tactic ->
            [take] كسب تلك اللوحة لم يترك حركة آمنة
           *[other]
                { $you ->
                    [mover] لم تبقَ لديك حركة آمنة
                   *[other] لم تبقَ لدى { $mover } حركة آمنة
                }
        }
    .summary =
        { $board ->
            [0]
                { $you ->
                    [opponent] بعد الرد، كل حركة ستمكّنك من كسب لوحة أو اللعب في أي مكان.
                   *[other] بعد الرد، كل حركة ستمكّن { $opponent } من كسب لوحة أو اللعب في أي مكان.
                }
           *[other]
                { $you ->
                    [mover] صار بإمكان { $opponent } إرسالك إلى { the-board }. وكل حركة فيها تمكّن { $opponent } من كسب لوحة أو اللعب في أي مكان.
                    [opponent] صار بإمكانك إرسال { $mover } إلى { the-board }. وكل حركة فيها تمكّنك من كسب لوحة أو اللعب في أي مكان.
                   *[other] صار بإمكان { $opponent } إرسال { $mover } إلى { the-board }. وكل حركة فيها تمكّن { $opponent } من كسب لوحة أو اللعب في أي مكان.
                }
        }
fault-missed-trap =
    .headline =
        { $you ->
            [mover] ضاعت منك فرصة نصب فخ
           *[other] ضاعت من { $mover } فرصة نصب فخ
        }
    .summary =
        { $you ->
            [mover] كان بإمكانك إرسال { $opponent } إلى لوحة كل حركة فيها تمنحك لوحة أو حركة حرة.
            [opponent] كان بإمكان { $mover } إرسالك إلى لوحة كل حركة فيها تمنح { $mover } لوحة أو حركة حرة.
           *[other] كان بإمكان { $mover } إرسال { $opponent } إلى لوحة كل حركة فيها تمنح { $mover } لوحة أو حركة حرة.
        }
fault-played-too-safe =
    .headline = حركة آمنة في الظاهر فقط
    .summary =
        { $board ->
            [0]
                { $you ->
                    [opponent] إنها لم تفرّط في شيء بعد، لكن ثمنها أكبر لاحقًا. كان منحك حركة حرة الآن أقل تكلفة.
                   *[other] إنها لم تفرّط في شيء بعد، لكن ثمنها أكبر لاحقًا. كان منح { $opponent } حركة حرة الآن أقل تكلفة.
                }
           *[other] إنها لم تفرّط في شيء بعد، لكن ثمنها أكبر لاحقًا. كان التخلي عن { the-board } الآن أقل تكلفة.
        }
fault-missed-bait =
    .headline =
        { $you ->
            [mover] ضاعت منك مبادلة رابحة
           *[other] ضاعت من { $mover } مبادلة رابحة
        }
    .summary =
        { $prize ->
            [free_move]
                { $you ->
                    [mover] تمكين { $opponent } من كسب { the-board } كان سيمنحك حركة حرة. فالخانة الرابحة فيها تشير إلى لوحة منتهية.
                    [opponent] تمكينك من كسب { the-board } كان سيمنح { $mover } حركة حرة. فالخانة الرابحة فيها تشير إلى لوحة منتهية.
                   *[other] تمكين { $opponent } من كسب { the-board } كان سيمنح { $mover } حركة حرة. فالخانة الرابحة فيها تشير إلى لوحة منتهية.
                }
           *[board]
                { $you ->
                    [mover] تمكين { $opponent } من كسب { the-board } كان سيمنحك لوحة. فالخانة الرابحة فيها تقود إلى حيث لديك علامتان في خط.
                    [opponent] تمكينك من كسب { the-board } كان سيمنح { $mover } لوحة. فالخانة الرابحة فيها تقود إلى حيث لدى { $mover } علامتان في خط.
                   *[other] تمكين { $opponent } من كسب { the-board } كان سيمنح { $mover } لوحة. فالخانة الرابحة فيها تقود إلى حيث لدى { $mover } علامتان في خط.
                }
        }
fault-sent-to-shared-board =
    .headline =
        { $you ->
            [mover] حركتك فتحت اللوحة الأهم أمام { $opponent }
            [opponent] حركة { $mover } فتحت اللوحة الأهم أمامك
           *[other] حركة { $mover } فتحت اللوحة الأهم أمام { $opponent }
        }
    .summary =
        { $you ->
            [opponent] هذه الحركة منحتك الدور التالي في { the-board }.
           *[other] هذه الحركة منحت { $opponent } الدور التالي في { the-board }.
        }
fault-sent-to-key-board =
    .headline =
        { $you ->
            [mover] حركتك أرسلت { $opponent } إلى لوحة مهمة
            [opponent] حركة { $mover } أرسلتك إلى لوحة مهمة
           *[other] حركة { $mover } أرسلت { $opponent } إلى لوحة مهمة
        }
    .summary =
        { $you ->
            [opponent] هذه الحركة منحتك الدور التالي في { the-board }.
           *[other] هذه الحركة منحت { $opponent } الدور التالي في { the-board }.
        }
fault-sent-to-head-start =
    .headline =
        { $you ->
            [mover] حركتك جاءت في مصلحة { $opponent }
            [opponent] حركة { $mover } جاءت في مصلحتك
           *[other] حركة { $mover } جاءت في مصلحة { $opponent }
        }
    .summary =
        { $you ->
            [opponent] كانت لديك علامات أكثر في { the-board }، وهذه الحركة { sent-opponent-there }.
           *[other] كانت لدى { $opponent } علامات أكثر في { the-board }، وهذه الحركة { sent-opponent-there }.
        }
fault-missed-dead-board =
    .headline =
        { $you ->
            [mover] كان أمامك مكان أفضل لإرسال { $opponent }
            [opponent] كان أمام { $mover } مكان أفضل لإرسالك
           *[other] كان أمام { $mover } مكان أفضل لإرسال { $opponent }
        }
    .summary =
        { $you ->
            [opponent] كل خط لوحات يمر عبر { the-board } كان مسدودًا أمامك. فكان إرسالك إليها أقل تكلفة.
           *[other] كل خط لوحات يمر عبر { the-board } كان مسدودًا أمام { $opponent }. فكان إرسال { $opponent } إليها أقل تكلفة.
        }
fault-many-safe-moves =
    .headline =
        { $you ->
            [mover] حركتك سهّلت الأمر على { $opponent }
            [opponent] حركة { $mover } سهّلت الأمر عليك
           *[other] حركة { $mover } سهّلت الأمر على { $opponent }
        }
    .summary =
        { $you ->
            [opponent] هذه الحركة أرسلتك إلى لوحة فيها حركات آمنة كثيرة. حركة أخرى كانت ستترك عددًا أقل.
           *[other] هذه الحركة أرسلت { $opponent } إلى لوحة فيها حركات آمنة كثيرة. حركة أخرى كانت ستترك عددًا أقل.
        }
fault-missed-block =
    .headline =
        { $tactic ->
            [block]
                { $you ->
                    [mover] حركتك صدّت التهديد الأصغر
                   *[other] حركة { $mover } صدّت التهديد الأصغر
                }
            [take] الصدّ كان أهم من تلك اللوحة
           *[other]
                { $you ->
                    [mover] حركتك لم تصدّ التهديد
                   *[other] حركة { $mover } لم تصدّ التهديد
                }
        }
    .summary =
        { $you ->
            [mover] كانت لدى { $opponent } علامتان في خط في { the-board }. وكان بإمكانك صدّ التهديد هناك.
            [opponent] كانت لديك علامتان في خط في { the-board }. وكان بإمكان { $mover } صدّ التهديد هناك.
           *[other] كانت لدى { $opponent } علامتان في خط في { the-board }. وكان بإمكان { $mover } صدّ التهديد هناك.
        }
fault-allowed-pair =
    .headline =
        { $tactic ->
            [take] كان لتلك اللوحة ثمن
           *[other]
                { $you ->
                    [mover] حركتك مكّنت { $opponent } من بناء تهديد
                    [opponent] حركة { $mover } مكّنتك من بناء تهديد
                   *[other] حركة { $mover } مكّنت { $opponent } من بناء تهديد
                }
        }
    .summary =
        { $you ->
            [opponent] هذه الحركة مكّنتك من جمع علامتين في خط في { the-board }.
           *[other] هذه الحركة مكّنت { $opponent } من جمع علامتين في خط في { the-board }.
        }
fault-allowed-pair-later =
    .headline =
        { $you ->
            [mover] حركتك تركت تهديدًا يكبر
           *[other] حركة { $mover } تركت تهديدًا يكبر
        }
    .summary =
        { $you ->
            [opponent] بعد بضع حركات، يصبح بإمكانك جمع علامتين في خط في { the-board }. وإرسالك إليها مجددًا يضيّعها.
           *[other] بعد بضع حركات، يصبح بإمكان { $opponent } جمع علامتين في خط في { the-board }. وإرسال { $opponent } إليها مجددًا يضيّعها.
        }
fault-allowed-block =
    .headline =
        { $you ->
            [mover] حركتك مكّنت { $opponent } من الصدّ
            [opponent] حركة { $mover } مكّنتك من الصدّ
           *[other] حركة { $mover } مكّنت { $opponent } من الصدّ
        }
    .summary =
        { $you ->
            [mover] هذه الحركة مكّنت { $opponent } من اللعب في { the-board }، وسدّ الخط الذي فيه علامتاك.
            [opponent] هذه الحركة مكّنتك من اللعب في { the-board }، وسدّ الخط الذي فيه علامتا { $mover }.
           *[other] هذه الحركة مكّنت { $opponent } من اللعب في { the-board }، وسدّ الخط الذي فيه علامتا { $mover }.
        }
fault-missed-pair =
    .headline =
        { $you ->
            [mover] ضاعت منك فرصة للتهديد
           *[other] ضاعت من { $mover } فرصة للتهديد
        }
    .summary =
        { $you ->
            [mover] كان بإمكانك جمع علامتين في خط في { the-board }.
           *[other] كان بإمكان { $mover } جمع علامتين في خط في { the-board }.
        }
fault-wasted-mark =
    .headline =
        { $you ->
            [mover] علامتك ذهبت بلا فائدة
           *[other] علامة { $mover } ذهبت بلا فائدة
        }
    .summary = كل خط يمر بهذه الخانة كان مسدودًا، فهي لا تساعد على كسب اللوحة.
fault-left-threat =
    .headline =
        { $you ->
            [mover] حركتك لم تصدّ التهديد
           *[other] حركة { $mover } لم تصدّ التهديد
        }
    .summary =
        { $you ->
            [opponent] كانت لديك علامتان في خط، وهذه الحركة تركت الخانة الثالثة فارغة.
           *[other] كانت لدى { $opponent } علامتان في خط، وهذه الحركة تركت الخانة الثالثة فارغة.
        }
fault-allowed-fork =
    .headline =
        { $you ->
            [mover] حركتك سمحت بشوكة
           *[other] حركة { $mover } سمحت بشوكة
        }
    .summary =
        { $you ->
            [opponent] هذه الحركة مكّنتك من صنع تهديدين معًا. ولا يمكن إلا صدّ واحد منهما.
           *[other] هذه الحركة مكّنت { $opponent } من صنع تهديدين معًا. ولا يمكن إلا صدّ واحد منهما.
        }
fault-missed-fork =
    .headline =
        { $you ->
            [mover] ضاعت منك فرصة صنع شوكة
           *[other] ضاعت من { $mover } فرصة صنع شوكة
        }
    .summary =
        { $you ->
            [opponent] حركة أخرى كانت ستؤدي إلى تهديدين معًا. وما كان بإمكانك إلا صدّ واحد منهما.
           *[other] حركة أخرى كانت ستؤدي إلى تهديدين معًا. وما كان بإمكان { $opponent } إلا صدّ واحد منهما.
        }
fault-unexplained =
    .headline =
        { $you ->
            [mover] كانت لديك حركة أقوى
           *[other] كانت لدى { $mover } حركة أقوى
        }
    .summary = لا يظهر الفرق إلا بعد حركات كثيرة.
headline-let-a-win-go =
    { $you ->
        [mover] هذه الحركة ضيّعت الفوز عليك
       *[other] هذه الحركة ضيّعت الفوز على { $mover }
    }

miss-wrong-board =
    .headline =
        { $you ->
            [opponent] هذا يرسلك إلى مكان آخر
           *[other] هذا يرسل { $opponent } إلى مكان آخر
        }
    .summary = السهم يبيّن إلى أين تشير هذه الخانة. أي خانة تشير إلى { the-board }؟
miss-too-slow =
    .headline =
        { $you ->
            [opponent] بإمكانك الإفلات
           *[other] بإمكان { $opponent } الإفلات
        }
    .summary =
        { $you ->
            [mover] بعد هذا الرد، ليس بإمكانك الفوز في الوقت المطلوب.
           *[other] بعد هذا الرد، ليس بإمكان { $mover } الفوز في الوقت المطلوب.
        }

merit-sound =
    .headline = حركة سليمة
    .summary = { This-move } تصمد جيدًا أمام أفضل الردود.
    .idea = لا حيلة هنا. اسأل عند كل حركة: ما الردود المتاحة أمام { opponent }؟
merit-only-move =
    .headline = الحركة الوحيدة
    .summary = لا توجد حركة أخرى.
    .idea = لديك حركة واحدة فقط.
merit-plays-on =
    .headline = واصل اللعب
    .summary =
        { $you ->
            [opponent] مع أفضل لعب، المباراة خاسرة مهما كانت الحركة. لكن ما زال عليك إيجاد طريق الفوز.
           *[other] مع أفضل لعب، المباراة خاسرة مهما كانت الحركة. لكن ما زال على { $opponent } إيجاد طريق الفوز.
        }
    .idea = بإمكان { opponent } ضمان الفوز مهما لعبت. واصل اللعب، فالخطأ وارد دائمًا.
merit-centre =
    .headline = أقوى خانة
    .summary = { This-move } تأخذ خانة مركزية، وهي تقع على أربعة من خطوط الفوز.
    .idea = أي خانة يمر بها أكبر عدد من الخطوط؟
merit-safe =
    .headline = حركة آمنة
    .summary =
        { $you ->
            [opponent] { This-move } ترسلك إلى { the-board }، وليس بإمكانك كسب شيء فيها.
           *[other] { This-move } ترسل { $opponent } إلى { the-board }، وليس بإمكان { $opponent } كسب شيء فيها.
        }
    .idea = ابحث عن حركة ترسل { opponent } إلى لوحة ليس فيها ما يُكسب.
merit-sends-to-fresh-board =
    .headline =
        { $you ->
            [opponent] لا ضرر في إرسالك إلى هناك
           *[other] لا ضرر في إرسال { $opponent } إلى هناك
        }
    .summary =
        { $you ->
            [opponent] { This-move } ترسلك إلى { the-board }، وليست لديك فيها أي علامة.
           *[other] { This-move } ترسل { $opponent } إلى { the-board }، وليست لدى { $opponent } فيها أي علامة.
        }
    .idea = ابحث عن حركة ترسل { opponent } إلى لوحة خالية من علامات { opponent }.
merit-sends-to-dead-board =
    .headline =
        { $you ->
            [opponent] لا ضرر في إرسالك إلى هناك
           *[other] لا ضرر في إرسال { $opponent } إلى هناك
        }
    .summary =
        { $you ->
            [opponent] { This-move } ترسلك إلى { the-board }، وكل خط يمر بها يحتاج إلى لوحة ليس بإمكانك كسبها.
           *[other] { This-move } ترسل { $opponent } إلى { the-board }، وكل خط يمر بها يحتاج إلى لوحة ليس بإمكان { $opponent } كسبها.
        }
    .idea = هناك لوحة لا تقع على أي خط ما زال بإمكان { opponent } إكماله. أرسل { opponent } إليها.
merit-pays-the-price =
    .headline = ثمن يستحق الدفع
    .summary =
        { $board ->
            [0]
                { $you ->
                    [opponent] { This-move } تمنحك حركة حرة. هذا سيئ عادةً، لكن الأمر هنا يستحق الثمن.
                   *[other] { This-move } تمنح { $opponent } حركة حرة. هذا سيئ عادةً، لكن الأمر هنا يستحق الثمن.
                }
           *[other]
                { $you ->
                    [opponent] { This-move } تعرض عليك { the-board }. هذا سيئ عادةً، لكن الأمر هنا يستحق الثمن.
                   *[other] { This-move } تعرض { the-board } على { $opponent }. هذا سيئ عادةً، لكن الأمر هنا يستحق الثمن.
                }
        }
    .idea = من المفيد هنا منح { opponent } شيئًا. ما الذي يمكنك الاستغناء عنه؟
merit-pair =
    .headline =
        { $you ->
            [mover] لقد صنعت تهديدًا
           *[other] تهديد من صنع { $mover }
        }
    .summary =
        { $board ->
            [0]
                { $you ->
                    [opponent] { This-move } تجمع علامتين في خط، وعليك صدّ هذا التهديد.
                   *[other] { This-move } تجمع علامتين في خط، وعلى { $opponent } صدّ هذا التهديد.
                }
           *[other] { This-move } تجمع علامتين في خط في { the-board }.
        }
    .idea =
        { $board ->
            [0] اصنع تهديدًا يجب على { opponent } صدّه.
           *[other] اجمع علامتين في خط، لتصبح إعادتك إلى هنا خطرًا على { opponent }.
        }
merit-blocks =
    .headline =
        { $you ->
            [mover] صددت التهديد في الوقت المناسب
           *[other] حركة { $mover } صدّت التهديد في الوقت المناسب
        }
    .summary =
        { $board ->
            [0]
                { $you ->
                    [opponent] { This-move } تسدّ الخط الذي فيه علامتاك.
                   *[other] { This-move } تسدّ الخط الذي فيه علامتا { $opponent }.
                }
           *[other]
                { $you ->
                    [opponent] { This-move } تسدّ الخط الذي فيه علامتاك في { the-board }.
                   *[other] { This-move } تسدّ الخط الذي فيه علامتا { $opponent } في { the-board }.
                }
        }
    .idea = لدى { opponent } علامتان في خط. صُدّ التهديد قبل فوات الأوان.
merit-takes =
    .headline =
        { $board ->
            [5]
                { $you ->
                    [mover] لقد كسبت اللوحة المركزية
                   *[other] اللوحة المركزية من نصيب { $mover }
                }
           *[other]
                { $you ->
                    [mover] لقد كسبت لوحة
                   *[other] لوحة من نصيب { $mover }
                }
        }
    .summary = { This-move } تكسب { the-board }.
    .idea = هناك لوحة يمكنك كسبها.
merit-only-safe-move =
    .headline =
        { $you ->
            [mover] لقد وجدت الحركة الآمنة الوحيدة
           *[other] الحركة الآمنة الوحيدة من اكتشاف { $mover }
        }
    .summary =
        { $you ->
            [opponent] كل حركة غيرها تمنحك لوحة أو حركة حرة.
           *[other] كل حركة غيرها تمنح { $opponent } لوحة أو حركة حرة.
        }
    .idea = حركة واحدة فقط لا تمنح { opponent } لوحة ولا حركة حرة.
merit-trap =
    .headline =
        { $you ->
            [mover] لقد نصبت فخًا
           *[other] فخ من تدبير { $mover }
        }
    .summary =
        { $you ->
            [opponent] { This-move } لا تترك أمامك ردًا آمنًا. كل رد يفرّط في لوحة أو يمنح حركة حرة.
           *[other] { This-move } لا تترك أمام { $opponent } ردًا آمنًا. كل رد يفرّط في لوحة أو يمنح حركة حرة.
        }
    .idea = أرسل { opponent } إلى مكان كل حركة فيه تمنحك شيئًا.
merit-bait =
    .headline =
        { $you ->
            [mover] لقد وضعت طُعمًا
           *[other] طُعم من تدبير { $mover }
        }
    .summary =
        { $prize ->
            [free_move]
                { $you ->
                    [mover] { This-move } تعرض { the-board } على { $opponent }. لكن كسبها سيمنحك حركة حرة.
                    [opponent] { This-move } تعرض عليك { the-board }. لكن كسبها سيمنح { $mover } حركة حرة.
                   *[other] { This-move } تعرض { the-board } على { $opponent }. لكن كسبها سيمنح { $mover } حركة حرة.
                }
           *[board]
                { $you ->
                    [mover] { This-move } تعرض { the-board } على { $opponent }. لكن كسبها سيمنحك لوحة في المقابل.
                    [opponent] { This-move } تعرض عليك { the-board }. لكن كسبها سيمنح { $mover } لوحة في المقابل.
                   *[other] { This-move } تعرض { the-board } على { $opponent }. لكن كسبها سيمنح { $mover } لوحة في المقابل.
                }
        }
    .idea = اعرض على { opponent } لوحة. إلى أين ترسلك الحركة التي تكسبها؟
merit-sacrifice =
    .headline =
        { $you ->
            [mover] لقد ضحّيت بلوحة لكسب أخرى
           *[other] تضحية من { $mover }: لوحة مقابل لوحة
        }
    .summary = { This-move } تضحّي بلوحة، وتكسب مقابلها { the-board } بعد قليل.
    .idea = اترك لوحة تذهب إلى { opponent }، وانظر إلى أين سيكون على { opponent } إرسالك بعدها.
merit-only-defence =
    .headline =
        { $you ->
            [mover] لقد وجدت الدفاع الوحيد
           *[other] الدفاع الوحيد من اكتشاف { $mover }
        }
    .summary =
        { $you ->
            [opponent] كل حركة غيرها تمكّنك من الفوز فورًا.
           *[other] كل حركة غيرها تمكّن { $opponent } من الفوز فورًا.
        }
    .idea = انتبه: كل حركاتك تمكّن { opponent } من الفوز فورًا، إلا واحدة.
merit-fork =
    .headline =
        { $you ->
            [mover] لقد صنعت شوكة
           *[other] شوكة من صنع { $mover }
        }
    .summary =
        { $you ->
            [opponent] { This-move } تصنع تهديدين معًا. وليس بإمكانك إلا صدّ واحد منهما.
           *[other] { This-move } تصنع تهديدين معًا. وليس بإمكان { $opponent } إلا صدّ واحد منهما.
        }
    .idea = يمكنك صنع تهديدين معًا.
merit-forces-win =
    .headline =
        { $you ->
            [mover] لقد وجدت فوزًا مضمونًا
           *[other] فوز مضمون من اكتشاف { $mover }
        }
    .summary =
        { $you ->
            [mover] { This-move } تضمن الفوز. قريبًا لن يبقى أمام { $opponent } إلا تمكينك من كسب { the-board }.
            [opponent] { This-move } تضمن الفوز. قريبًا لن يبقى أمامك إلا تمكين { $mover } من كسب { the-board }.
           *[other] { This-move } تضمن الفوز. قريبًا لن يبقى أمام { $opponent } إلا تمكين { $mover } من كسب { the-board }.
        }
    .idea = يمكنك ضمان الفوز. أرسل { opponent } إلى حيث تنفد الحركات الآمنة.
merit-wins =
    .headline = حركة الفوز
    .summary = { This-move } تفوز بالمباراة.
    .idea = يمكنك الفوز بالمباراة بهذه الحركة.
hint-look-at = انظر إلى { the-board }.

bind-only-move = هناك حركة واحدة فقط.
bind-all-lose = كل الحركات تخسر.
bind-no-safe-move = لا توجد حركة آمنة.
no-deed =
    { $you ->
        [mover] حركتك هنا.
       *[other] حركة { $mover } هنا.
    }
deed-pair =
    { $you ->
        [mover] حركتك تجمع علامتين في خط.
       *[other] حركة { $mover } تجمع علامتين في خط.
    }
deed-block =
    { $you ->
        [mover] حركتك تصدّ التهديد.
       *[other] حركة { $mover } تصدّ التهديد.
    }
deed-fork =
    { $you ->
        [mover] حركتك تصنع تهديدين معًا.
       *[other] حركة { $mover } تصنع تهديدين معًا.
    }
deed-take =
    { $you ->
        [mover] حركتك تكسب { the-board }.
       *[other] حركة { $mover } تكسب { the-board }.
    }
deed-win =
    { $you ->
        [mover] الفوز بالمباراة من نصيبك.
       *[other] الفوز بالمباراة من نصيب { $mover }.
    }
sending-to = { Mover-sends-opponent } إلى { the-board }.
sending-kept = { Mover-sends-opponent } إلى اللوحة نفسها.
sending-anywhere = { Mover-sends-opponent } إلى لوحة منتهية: حركة حرة.

detail-move = الحركة هي { $move }.
detail-played =
    { $you ->
        [mover] كانت حركتك { $move }.
       *[other] حركة { $mover } كانت { $move }.
    }
detail-line = بعد { $move }، اللعب المتوقع (يُقرأ من اليسار): { $rest }.
detail-chances =
    { $you ->
        [mover] بهذه الحركة هبطت فرصك من نحو { $before }% إلى { $after }%.
       *[other] بهذه الحركة هبطت فرص { $mover } من نحو { $before }% إلى { $after }%.
    }
detail-had-a-win =
    { $moves ->
        [0] قبلها { mover-could } ضمان الفوز.
        [one] قبلها { mover-could } الفوز فورًا.
        [two] قبلها { mover-could } ضمان الفوز في حركتين.
        [few] قبلها { mover-could } ضمان الفوز في { $moves } حركات.
        [many] قبلها { mover-could } ضمان الفوز في { $moves } حركة.
       *[other] قبلها { mover-could } ضمان الفوز في { $moves } حركة.
    }
detail-had-a-draw = قبلها { mover-could } الحفاظ على التعادل.
detail-win =
    { $moves ->
        [0] بها { mover-can } ضمان الفوز.
        [one] بها { mover-can } ضمان الفوز في حركة واحدة.
        [two] بها { mover-can } ضمان الفوز في حركتين.
        [few] بها { mover-can } ضمان الفوز في { $moves } حركات.
        [many] بها { mover-can } ضمان الفوز في { $moves } حركة.
       *[other] بها { mover-can } ضمان الفوز في { $moves } حركة.
    }
detail-draw = مع أفضل لعب، تنتهي المباراة الآن بالتعادل.
detail-loss =
    { $moves ->
        [0] الآن { opponent-can } ضمان الفوز.
        [one] الآن { opponent-can } الفوز فورًا.
        [two] الآن { opponent-can } ضمان الفوز في حركتين.
        [few] الآن { opponent-can } ضمان الفوز في { $moves } حركات.
        [many] الآن { opponent-can } ضمان الفوز في { $moves } حركة.
       *[other] الآن { opponent-can } ضمان الفوز في { $moves } حركة.
    }
detail-better = كان الأفضل { $move }.

habit-sending =
    .headline = انظر قبل أن ترسل
    .summary =
        { $reason ->
            [allowed_pair] أرسل خصمك إلى لوحة لا يستطيع أن يجمع فيها علامتين في خط، أو إلى لوحة لا يحتاج إليها.
            [sent_to_head_start] انظر إلى اللوحة التي تشير إليها حركتك. إن كان خصمك متقدمًا فيها، فأرسله إلى غيرها.
            [allowed_block] أبعِد خصمك عن اللوحات التي لك فيها علامتان في خط.
            [bad_trade] قبل أن تكسب لوحة، انظر إلى أين ترسل تلك الخانة خصمك. فقد يكسب لوحة أنفع منها.
           *[other] انظر إلى اللوحة التي تشير إليها حركتك. إن كان لخصمك فيها علامتان في خط، فابحث عن خانة أفضل.
        }
habit-free-moves =
    .headline = احذر الحركات الحرة
    .summary = الخانة التي تشير إلى لوحة منتهية تسمح لخصمك باللعب في أي مكان. جرّب كل الخانات الأخرى أولًا.
habit-defence =
    .headline = صُدّ تهديدات خصمك
    .summary =
        { $reason ->
            [missed_block] قبل أن تخطط لنفسك، ابحث عن علامتين لخصمك في خط، واملأ الخانة الثالثة.
           *[other] اعرف اللوحة التي يفوز بها خصمك بالمباراة، ولا ترسله إليها أبدًا.
        }
habit-chances =
    .headline = ابحث عن فرصك
    .summary =
        { $reason ->
            [missed_pair] افحص كل لوحة يمكنك اللعب فيها. هل يمكنك جمع علامتين في خط هناك؟
            [wasted_mark] اختر الخانات التي ما زال يمكن أن تدخل في خط من ثلاث علامات لك.
           *[other] قبل كل حركة، اسأل نفسك: هل يمكنني إكمال ثلاث علامات في خط الآن؟
        }
habit-lines =
    .headline = فكّر في خطوط اللوحات
    .summary =
        { $reason ->
            [took_dead_board] قبل أن تكسب لوحة، تأكد أنها ما زالت تصلح لخط من خطوطك.
            [missed_dead_board] أرسل خصمك إلى اللوحات التي لم تعد تصلح لأي خط من خطوطه.
            [ended_level] قبل أن تنهي لوحة، انظر إلى أثر ذلك في المباراة كلها.
            [ended_behind] قبل أن تنهي آخر لوحة، عُدّ اللوحات لتعرف من كسب أكثر.
           *[other] قارن بين اللوحات التي يمكنك إرسال خصمك إليها. اختر أقلها نفعًا له في بناء خط من اللوحات.
        }
habit-safe-moves =
    .headline = فكّر في حركتك التالية أيضًا
    .summary =
        { $reason ->
            [forced_to_send] الخانة الآمنة لا تمنح لوحة ولا حركة حرة. قرب النهاية، لا تدع خصمك يرسلك إلى لوحة بلا خانة آمنة.
            [free_move_later] انظر إلى أين يمكن أن يرسلك خصمك. تجنّب اللوحات التي تشير معظم خاناتها الفارغة إلى لوحات منتهية.
           *[other] اسأل: إلى أين يمكن أن يرسلني خصمي؟ إن كانت كل خانة هناك تمنحه شيئًا، فاختر حركة أخرى.
        }
habit-traps =
    .headline = لا تترك لخصمك حركة آمنة
    .summary =
        { $reason ->
            [missed_board_later] فكّر في حركتين مقدمًا بحثًا عن فرصك أيضًا. هل يمكن أن يرسلك رد خصمك إلى علامتين لك في خط؟
           *[other] ابحث عن لوحة خاناتها الفارغة قليلة. إن أشارت كل منها إلى لوحة منتهية أو إلى علامتين لك في خط، فأرسل خصمك إليها.
        }
habit-sacrifices =
    .headline = ابحث عن مبادلات رابحة
    .summary =
        { $reason ->
            [missed_bait] انظر إلى أين تشير خانة خصمك الرابحة. إن كنت ستكسب بعدها لوحة أهم لك، فاترك له لوحته.
           *[other] إن كانت كل حركة آمنة توقعك قريبًا في مأزق، فضحِّ بشيء صغير الآن، واحتفظ باللوحات التي تحتاج إليها.
        }
habit-threats =
    .headline = عُدّ التهديدات
    .summary = سُدّ أولًا الخط الذي فيه علامتان. ثم ابحث عن خانة تصنع تهديدين معًا، لك أو لخصمك.
