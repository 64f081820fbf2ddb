### The text of the site in `web/`, in English.

## The frame

page-play = Play
page-explore = Explore
page-check = Check
page-rules = Rules
page-minus-one = So -1 means "no win": red cannot get there, blue would fall too, or it takes more
    than 10 tilts. Some boards are like that. Press "No win" when you are sure.
page-keys = Swipe, or use the arrow keys or the buttons. Digits answer a chain, Backspace undoes, and ?
    gives a hint. A right answer with no hint earns three stars and climbs a level.
page-close = Close
page-not-loaded = It has not loaded. Check the connection.
page-reload = Reload
page-other-language = 한국어
page-theme = Switch between light and dark
page-problem = Problem
page-problem-puyo = 11559 Puyo chains
page-problem-marble = 13460 Marbles: fewest tilts
page-problem-marble-possible = 13459 Marbles: 1 or 0
page-problem-marble-route = 15644 Marbles: the route
page-problem-marble-unlimited = 15653 Marbles: no limit
page-cell-empty = empty
page-cell-wall = wall
page-cell-hole = hole
page-cell-R-marble = red marble
page-cell-B-marble = blue marble
page-cell-R = red
page-cell-G = green
page-cell-B = blue
page-cell-P = purple
page-cell-Y = yellow

## Play

page-puzzle = Puzzle
page-marbles = Marbles
page-puyo = Puyo
page-course = Boards
page-levels = Levels
page-daily = Daily
page-level = Level { $n }
page-score = Score { $n }
page-goal-marble = Sink only red, in the fewest tilts. Some boards have no win!
page-swipe = Swipe or press an arrow to tilt. Sink red, but not blue!
page-goal-puyo = Groups of 4 or more pop, and the rest fall. How long is the chain?
page-tilt-L = Tilt left
page-tilt-R = Tilt right
page-tilt-U = Tilt up
page-tilt-D = Tilt down
page-undo = Undo
page-restart = Restart
page-hint = Hint
page-no-win = No win
page-give-up = Show me
page-next = Next
page-watch-marble = Watch the solution
page-watch-puyo = Watch again
page-chain = Chain { $n }!
page-share = Share
page-streak = 🔥{ $n }
page-retry = Try again
page-sure = Sure?
page-second-digit = 1: type a second digit, or Enter.
page-to-levels = Play on
page-come-back = A new one comes each day at 00:00 UTC.

## Explore

page-paint = Paint a board
page-panel-paint = Paint
page-panel-replay = Replay
page-panel-text = Text
page-panel-order = Make
page-brush = Brush
page-rows = Rows
page-columns = Columns
page-paste = Paste a board, even from code or a message
page-answer = Answer: { $n }
page-not-in-ten = no win in 10 tilts
page-never = no win at all
page-copy-text = Copy as input
page-copy-link = Copy link
page-lent = From a link, and not saved.
page-keep-lent = Keep it
page-give-back = Back to mine
page-cut-link = That link was cut short. Ask for it again. This is not its board.
page-looks-like-marble = That looks like a marble board. { $n }
page-looks-like-puyo = That looks like a Puyo field. { $n }
page-choose-problem = To open it, cut it and paste it again.
page-floats = A puyo in column { $n } floats over an empty cell.
page-settle = Let it fall
page-piece-missing = The board needs exactly one { $n }, and has none.
page-piece-doubled = The board needs exactly one { $n }, and has more.
page-unreadable = It cannot be read: { $n }.
page-several-boards = There are { $n } boards, and this is the first.
page-order = Ask for a board
page-any = any
page-family = Kind
page-family-random = Random
page-family-sparse = Few puyos
page-family-full = Full field
page-family-all-clear = All clear
page-family-large-groups = Large groups
page-family-several-groups = Several groups at once
page-family-shared-column = Two groups in a column
page-family-top-row = Top row pops
page-family-long-falls = Long falls
page-family-near-misses = Near misses
page-family-branching = T shapes
page-family-corridors = Corridors
page-family-staircase = Staircase
page-family-collisions = Marbles collide
page-family-blue-follows-red = Blue follows red
page-family-only-blue-moves = Only blue moves
page-family-crosses-start = Crosses a start
page-family-walled-off = No win: walled off
page-family-blue-falls-too = No win: blue falls too
page-family-never-in-line = No win: never in line
page-family-just-over-limit = 11 or 12 tilts
page-family-many-states = Many positions
page-size = Size
page-seed = Seed
page-tidy = Tidy
page-make = Make one
page-making = Searching…
page-seconds = { $n } s
page-found = Found one, but your board has changed meanwhile.
page-show-found = Show it
page-made = Made from seed { $n }.
page-refused = Sorry, { $n }.
page-bad-answer = The answer is a whole number, such as 5 or -1.
page-bad-size = The size is rows and columns, such as 7×9.
page-bad-seed = The seed is a whole number of up to 15 digits.

## Check

page-check-title = Find a board that breaks your solution
page-language = Language
page-file = Choose a file
page-code = Paste or drop your code
page-judge = Judge it
page-stop = Stop
page-stopped = Stopped.
page-verdict = The verdict
page-loading = Loading…
page-stage-1 = Searching for a board that breaks it…
page-stage-2 = Found one. Shrinking it…
page-stage-3 = Looking for the cause…
page-no-code = Paste your code first.
page-too-large = That file is too large to be a solution.
page-held-up = Your program has not ended on this board yet.
page-earlier-report = The report on the earlier code
page-shelf = Code from your other tabs
page-private = Your code runs in this browser. Nothing is uploaded.
page-trouble = It could not be judged here ({ $n }).
page-other-languages = Only Python and JavaScript run here. C, C++, Java and Rust need the command.
page-lacks-feature = It cannot run here, since this browser lacks what it uses: { $n }. That is no verdict.
page-lacks-depth = It cannot run here, since its recursion goes deeper than a browser allows. That is
    no verdict, but check that the recursion ends.
page-lacks-memory = It cannot be judged here, since it takes a great deal of memory, which a browser
    cannot measure. Check that its search ends.
page-lacks-threads = It cannot be judged here: it did not end, and a browser cannot run its threads
    side by side.
page-lacks-unsteady = It cannot be judged here: it failed on a board, and then passed it in a new Python.
page-no-verdict = no verdict
page-may-be-the-browser = In this browser, { $n } It did not get two different answers right, so the browser
    cannot be ruled out as the cause. The command can tell.
page-unmeasured = A browser cannot measure its memory. The command would also check that.
page-to-command = Judge it with the command
page-differences-title = What differs from the command line
page-differences = It tries 2,000 boards, not 10,000. Python has three times the time, and JavaScript's
    memory is not measured. A program that does not get two different answers right gets no verdict here,
    since it may need more than a browser has.

## The command

page-command = Judge on your own computer
page-command-why = The command judges C, C++, Java, Rust, Python and JavaScript, as you saved them.
page-command-wheel = With Python: ask whoever gave you this page for tiltpop's .whl file, and install that.
page-command-source = Or with Rust: run this in a copy of tiltpop's source.
page-command-judge = Then give it the problem's number and your file.
page-command-tools = Your language's compiler must be installed. On Windows, that of C and C++ is MinGW-w64.
page-command-back = Back to your code
