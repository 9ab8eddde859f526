### A game set against the best play. Figures arrive with their decimal mark.
### common.ftl tells how to translate these files.

review = Review
reviewing = Reviewing the game…
exactness =
    { $is-exact ->
        [yes] exact figures
       *[no] ≈ an estimate
    }
# The headings of narrow columns.
guess-heading = guess
codes-heading = codes
expected-heading = to go
ideal-heading = ideal
best-heading = best guess
cost-heading = cost
luck-heading = luck
review-rules =
    Codes: those possible before and after the row.
    To go: the guesses to expect with that guess, counting it, if all later play is perfect. Ideal: the same with the best guess.
    Cost: what the choice lost. It depends only on the player.
    Luck: the guesses that the answer saved or cost, against what was expected.
    On large boards the figures are estimates, marked ≈.
skill =
    { $skill ->
        [perfect] The guesses were perfect
        [very-good] The guesses were very good
        [good] The guesses were good
       *[poor] There were better guesses
    }
luck =
    { $luck ->
        [bad] bad
        [ordinary] ordinary
       *[good] good
    }
review-verdict = { skill } and the luck was { luck }: { $length }.
still-to-go =
    { $guesses ->
        [one] just 1 more guess was needed
       *[other] about { $guesses } more guesses were needed
    }
against-par = it took { guesses }, and perfect play usually takes { $par } or { $above }
sum = { $par } ideal + { $cost } cost { $luck } = { $total }
luck-term =
    { $is-bad ->
        [yes] + { $luck } bad luck
       *[no] − { $luck } good luck
    }
guesses-in-all =
    { $unfinished ->
        [yes] { $guesses } + { $more } still to go
       *[no] { guesses }
    }
row-review = Codes: from { $before } to { $left }. Guesses to expect: { $expected }, and { $best-expected } with the best guess, { $best }. Cost: { $cost }. Luck: { $luck }.
to-review-run = To review it: { $command }
past-the-secret = Guess { $number } is already the secret, so none can come after it.
too-many-rows = You gave { $given } rows, and the most is { $most }.
