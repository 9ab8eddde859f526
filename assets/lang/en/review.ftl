### A game set against the best play. Figures arrive with their decimal mark.
### common.ftl tells how to translate these files.

review = Review
reviewing = Reviewing the game…
exactness =
    { $is-exact ->
        [yes] exact figures
       *[no] ≈ an estimate
    }
review-rules =
    Each guess is set against the best one that the rows allowed. Best: nothing was better. Good: nearly as good. Weak: it told little. Impossible: an earlier row had ruled it out, and it told little.
    Luck is how kind the answer was. It never changes a verdict.
    Press d for the figures, all counted in guesses. To go: those to expect with that guess, counting it, if all later play is perfect. Ideal: the same with the best guess. Cost: the difference. Luck: what the answer saved. On large boards they are estimates, marked ≈.
sum = { $par } ideal + { $cost } cost − ({ $luck } luck) = { $total }
guesses-in-all =
    { $unfinished ->
        [yes] { $guesses } + { $more } still to go
       *[no] { guesses }
    }
to-review-run = To review it: { $command }
past-the-secret = Guess { $number } is already the secret, so none can come after it.
too-many-rows =
    You gave { $given } rows, and the most is { $most }.{ $has-flag ->
        [yes] {" "}For more, use --rows { $given }.
       *[no] {""}
    }

## The table

verdict-heading = guess
luck-heading = luck
codes-heading = codes left
expected-heading = to go
ideal-heading = ideal
cost-heading = cost
guess-verdict =
    { $verdict ->
        [best] Best
        [good] Good
        [weak] Weak
       *[impossible] Impossible
    }
# In place of the verdict on a weak guess that won.
gamble-verdict = Gamble
row-luck =
    { $is-good ->
        [yes] lucky
       *[no] unlucky
    }
row-figures = Guesses to go: { $expected }, and { $best-expected } with { $best }. Cost: { $cost }. Luck: { $luck }.

## The game in a sentence

review-headline =
    { $stumbles ->
        [0] { $is-perfect ->
            [yes] Perfect play
           *[no] Well played
        }{ $luck ->
            [greater] , and lucky.
            [less] , but unlucky.
           *[equal] .
        }
       *[other] { $stumbles ->
            [one] One stumble
           *[other] { $stumbles } stumbles
        }{ $luck ->
            [greater] , and good luck.
            [less] , and bad luck.
           *[equal] .
        }
    }
against-par = It took { guesses }, and perfect play usually takes { $par } or { $above }.
still-to-go =
    { $guesses ->
        [one] Just 1 more guess was needed.
       *[other] About { $guesses } more guesses were needed.
    }

## A row in a sentence

winning-guess =
    { $codes ->
        [1] Only one code was left, and this was it.
        [2] It was one of two, and the right one.
       *[other] A lucky guess: it had 1 chance in { $codes }.
    }
at-worst =
    { $most ->
        [one] it was sure to settle the matter
       *[other] at worst it would leave { $most } codes
    }
best-guess = No guess ends sooner on average, and { at-worst }.
good-guess = Nearly as good as { $best }, which on average ends a little sooner.
good-probe = A good probe: it could not be the secret, but { at-worst }.
leaves-many = It told little: with { $answers } possible answers, it could leave { $most } codes, and { $best } only { $best-most }.
tells-less = It told little: it had { $answers } possible answers, and { $best } had { $best-answers }.
ends-later = It left codes that are hard to tell apart, and { $best } usually ends sooner.
loses-wins = Rows were running out, and { $best } would have cracked { $codes } more of the codes in time.
narrowed =
    { $gone ->
        [0] { $guess } ruled nothing out.
       *[other] { $guess } ruled out { $gone } and left { $left }.
    }
better = Better: { $best }.
offer-retry = Only one code was left: press p to work it out.
to-retry = Only one code was left. To work it out: { $command }
yet-the-guess = But in { $guess } { $fact }.
verdict-line = { $verdict }.
