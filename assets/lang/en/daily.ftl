### The daily code, and its calendar.
### common.ftl tells how to translate these files.

daily = Daily code
daily-pitch = One code a day, the same for everyone.
daily-rules = Everyone gets the same code each day. The streak counts the days in a row on which you cracked it at the first try, starting on its date. Any past day can be played from the calendar, as practice.
practice = practice: does not count
short-practice = practice
a-date = a date that exists, written YYYY-MM-DD
month-name =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
month = { month-name } { $year }
long-date = { $day } { month-name } { $year }
# Two letters, from Monday on.
weekday =
    { $day ->
        [1] Mo
        [2] Tu
        [3] We
        [4] Th
        [5] Fr
        [6] Sa
       *[7] Su
    }
streak-title = Streak
streak =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    } (best: { $best })
short-streak = streak: { $days }
days-in-a-row =
    { $days ->
        [one] day in a row
       *[other] days in a row
    }
best-streak = best: { $days }
# On its card in the menu, in up to 11 columns.
daily-state =
    { $is-done ->
        [yes] Done
       *[no] Waiting
    }
spread-title =
    Guesses · { $days ->
        [one] 1 day
       *[other] { $days } days
    }
calendar = Calendar
day-state =
    { $played ->
        [yes] { $guesses ->
            [0] not cracked
           *[other] cracked in { guesses }
        }
       *[no] not played
    }
day-offer =
    { $counts ->
        [yes] Enter plays today's code.
       *[no] Enter plays it as practice.
    }
spread-line =
    In { guesses }: { $days ->
        [one] 1 day.
       *[other] { $days } days.
    }
to-practise = To play a past day as practice: { $command }
