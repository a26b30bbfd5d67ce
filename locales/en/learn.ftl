### The list of lessons, and a lesson.

learn-title = Learn by playing
learn-intro = Short lessons on the board, a minute or two each, from your first move to winning plans.
learn-rules = Read the rules
learn-openings = Explore the openings
learn-failed = The lessons could not be loaded.
learn-progress =
    { $lessons ->
        [one] { $done } of { $lessons } lesson done
       *[other] { $done } of { $lessons } lessons done
    }
learn-all-done = You have finished every lesson
learn-start = Start
learn-continue = Continue
learn-to-puzzles = Try a puzzle
learn-lesson-new =
    { $steps ->
        [one] Lesson { $number } · { $steps } step
       *[other] Lesson { $number } · { $steps } steps
    }
learn-lesson-begun = Lesson { $number } · { $done } of { $steps } steps
learn-lesson-done = Lesson { $number } · done

## A lesson

lesson-failed = The lesson could not be loaded.
lesson-all = All lessons
lesson-done = Done
lesson-step = Step { $number } of { $steps }
lesson-solution = Play the marked cell
lesson-again = Play it again
lesson-next-step = Next
lesson-complete = Lesson complete!
lesson-next = Next lesson
lesson-finish = Finish
