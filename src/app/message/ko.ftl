### Text for learners, in Korean. It is model-written; corrections are welcome.

## Verdicts

verdict-accepted = 맞았습니다 (accepted)
verdict-wrong-answer = 틀렸습니다 (wrong-answer)
verdict-time-limit = 시간 초과 (time-limit)
verdict-memory-limit = 메모리 초과 (memory-limit)
verdict-output-limit = 출력 초과 (output-limit)
verdict-runtime-error = 런타임 에러 (runtime-error)
verdict-compile-error = 컴파일 에러 (compile-error)
does-not-compile = 소스가 컴파일되지 않습니다.
right-on = 입력 { $runs }개를 모두 맞혔습니다(가장 느린 실행 { $slowest }초, 제한
    { $limit }초). { $ways } { $caveat }
all-fresh = 입력마다 새 프로세스로 실행했습니다.
fresh-and-warm = { $fresh }개는 입력마다 새 프로세스로, { $warm }개는 켜 둔 런타임에서 실행했습니다.
no-proof = 모든 입력에서 맞는다는 보장은 아닙니다.
out-of-budget = 시간 예산 때문에 여기까지만 시도했습니다. `tiltpop judge --runs 10000`은 더
    시도합니다. 모든 입력에서 맞는다는 보장은 아닙니다.
own-boards-only = 전체 검사를 하려면 --input을 빼세요.
failed-on = { $number }번째 입력에서 { $what }. { $shrunk }
never-starts = 시도한 모든 입력에서, 그리고 입력이 없을 때에도 { $what }. 입력과는 상관없는 문제입니다.
was-wrong = 출력이 틀렸습니다
ran-too-long = { $limit }초 넘게 실행되었습니다
ran-out-of-memory = { $megabytes ->
        [0] 메모리가 부족했습니다
       *[other] 메모리가 부족했습니다(런타임 포함 { $megabytes } MB)
    }
printed-too-much = 너무 많이 출력했습니다
crashed = 비정상 종료했습니다({ $status })
shrunk = 아래는 작게 줄인 반례입니다.
partly-shrunk = 반례를 여기까지만 줄였습니다.
still-working = 더 작은 입력과 원인을 찾는 중입니다. Ctrl-C를 누르면 여기까지의 결과를 남기고 멈춥니다.
cut-short = 탐색이 도중에 끝났으므로, 더 작은 입력이나 더 알려 드릴 내용이 있을 수 있습니다.
nothing-more = {""}
stage = { $n ->
        [0] 빌드 중
        [1] 반례 찾는 중
        [2] 반례 줄이는 중
       *[3] 원인 찾는 중
    }

## Labels

label-board = 입력
label-expected = 정답
label-expected-route = 정답(길이가 같은 다른 경로도 가능)
label-output = 내 출력
label-errors = 표준 오류 출력
label-compiler = 컴파일러 메시지
label-hint = 힌트:
label-rerun = 이 반례로 다시 실행하기
label-failing = 틀리는 입력
label-twin = 맞히는 입력(정답 { $answer })
label-before = { $step }단계 직전
label-popped = 터진 직후
label-rules = 규칙대로라면
label-yours = 내 프로그램
panel-legend = !는 서로 다른 칸
differs = 서로 다른 칸
no-output = (없음)
left-out = [{ $count }줄 생략]
board-number = { $number }번째 입력
board-at-line = { $line }번째 줄의 입력
copy = 복사
copied = 복사됨
selected = 선택됨: 이제 복사하세요
play = 재생
pause = 멈춤
step = 단계
previous-step = 이전 단계
next-step = 다음 단계

## Replays

start = 시작
pop-title = { $number }연쇄
fall-title = { $number }연쇄 후
pop = { $letter } { $count }개 터짐
fell = { $count }개 떨어짐
puyo-legend = *는 터지는 뿌요, v는 방금 떨어진 뿌요
chain-summary = { $count ->
        [0] 정답: 0. 4개 이상 이어진 그룹이 없어 아무것도 터지지 않습니다.
       *[other] 정답: { $count } ({ $count }연쇄)
    }
tilt-title = { $number }. { direction }
direction = { $n ->
        [0] 왼쪽
        [1] 오른쪽
        [2] 위쪽
       *[3] 아래쪽
    }
red = 빨강
blue = 파랑
stays = { $marble } 그대로
rolls = { $marble } { $cells }칸
rolls-in = { $marble } { $cells }칸, 빠짐
marble-legend = < > ^ v는 구슬이 굴러간 길, R*는 구멍에 빠진 빨간 구슬
shortest-route = 정답: { $answer }. 최단 경로: { $route }({ $count }번)
won-too-late = 정답: { $answer }. { $count }번({ $route }) 기울이면 성공하지만
    { $limit }번을 넘습니다.
never-won = 정답: { $answer }. 어떻게 해도 성공할 수 없습니다. { $why }.
walled-off = 빨간 구슬과 구멍 사이가 벽으로 막혀 있습니다
blue-falls-too = 여기 보이는 마지막 기울이기처럼, 빨간 구슬이 빠질 때마다 파란 구슬도 함께 빠집니다
never-in-line = 파란 구슬을 빠뜨리지 않고 갈 수 있는 배치 { $states }가지 중 어디에서도 빨간 구슬이
    빠지지 않습니다
route-falls-short = 경로 { $route }대로 기울이면 두 구슬이 모두 보드에 남습니다.
route-drops-both = 경로 { $route }의 { $tilt }번째 기울이기에서 두 구슬이 모두 빠지므로
    실패입니다.
route-drops-blue = 경로 { $route }의 { $tilt }번째 기울이기에서 파란 구슬이 빠지므로
    실패입니다.
route-wins-early = 경로 { $route }의 { $tilt }번째 기울이기에서 이미 성공했는데 경로가 더
    이어집니다.
route-wins-too-late = 경로 { $route }대로 하면 { $tilt }번째에 빨간 구슬이 빠지지만, { $limit }번까지만 기울일 수
    있고 그 안에 성공하는 경로는 없습니다.
route-is-long = 경로 { $route }대로 { $tilt }번 만에 성공하지만 { $fewest }번이면
    충분합니다.
route-is-shortest = 경로 { $route }대로 { $tilt }번 만에 성공하며, 이보다 짧은 경로는
    없습니다.

## Practice

title-puyo = 뿌요 연쇄
title-marble = 구슬 탈출
rules-puyo = 상하좌우로 이어진 같은 색 뿌요가 한 그룹입니다. 4개 이상인 그룹이 모두 한꺼번에 터지고 남은
    뿌요가 떨어지면 1연쇄입니다. 더 터질 것이 없을 때까지 반복합니다.
rules-marble = 보드를 왼쪽, 오른쪽, 위쪽, 아래쪽으로 기울이면 두 구슬이 벽이나 다른 구슬에 막힐 때까지
    구릅니다. 구멍을 지나는 구슬은 빠집니다. 빨간 구슬(R)만 빠지면 성공이고, 파란 구슬(B)이 함께 빠지면
    실패입니다.
ask-puyo = 몇 연쇄가 일어날까요?
ask-marble = 최소 몇 번 기울여야 성공할까요? 10번 안에 안 되면 답은 -1입니다.
ask-marble-possible = 10번 안에 성공할 수 있을까요? 가능하면 1, 불가능하면 0입니다.
ask-marble-route = 성공하는 가장 짧은 경로는 무엇일까요? 10번 안에 안 되면 답은 -1입니다.
ask-marble-unlimited = 최소 몇 번 기울여야 성공할까요? 불가능하면 답은 -1입니다.
your-name = 이름
your-answer = 답
key = 정답지
board-of = 문제 { $number } (총 { $count }개)
level = 레벨 { $level }
score = 점수: { $right }/{ $total }
repeat-round = 같은 문제를 다시 풀려면:
tilts-so-far = 기울인 횟수: { $count }
blue-fell = 파란 구슬이 빠졌습니다. 되돌리거나 처음부터 다시 하세요.
out-of-tilts = { $count }번을 모두 썼습니다. 되돌리거나 처음부터 다시 하세요.
hint-pop = { $number }연쇄에서 터지는 뿌요입니다.
hint-no-pop = 여기서는 아무것도 터지지 않습니다.
hint-tilt = { direction }으로 기울여 보세요.
hint-undo = 가장 좋은 길에서 벗어났습니다. 되돌려 보세요.
hint-no-win = 어느 쪽으로 기울여도 소용없습니다.
right-answer = 정답입니다: { $answer }.
right-no-win = 정답입니다. 성공할 수 없는 보드입니다.
wrong-no-win = 아쉽네요. { $fewest }번이면 성공할 수 있습니다.
wrong-number = 아쉽네요. 입력한 답은 { $number }, 정답은 { $answer }입니다.
won-shortest = { $count }번 만에 성공! 이보다 짧은 경로는 없습니다.
won-longer = { $count }번 만에 성공했지만 { $fewest }번이면 충분합니다.
gave-up = 정답은 { $answer }입니다.
type-puyo = 숫자를 입력하세요. 또는 힌트, 넘기기, 도움말, 종료.
type-marble = 기울일 방향(왼쪽, 오른쪽, 위, 아래. RDL처럼 써도 됩니다)이나 숫자를 입력하세요. 또는 불가능,
    되돌리기, 처음부터, 힌트, 넘기기, 도움말, 종료.
keys-puyo = 숫자 입력 후 Enter: 제출 | ?: 힌트 | Tab: 넘기기 | Esc: 종료
keys-marble = 방향키: 기울이기 | Backspace: 되돌리기 | Space: 처음부터 | -: 불가능 | ?: 힌트 |
    Tab: 넘기기 | Esc: 종료
keys-review = Enter: 계속 | 왼쪽, 오른쪽: 한 단계씩 보기 | Esc: 종료
not-understood = 알 수 없는 입력입니다.

## The output itself

printed-nothing = 이 입력에서 아무것도 출력하지 않습니다. 모든 경우에 답을 출력하는지, 출력 버퍼를
    flush했는지, 입력에 없는 테스트 케이스 수를 읽고 있지 않은지 확인하세요.
wrote-a-file = 화면에는 아무것도 출력하지 않고 { $name } 파일에 씁니다. 답은 표준 출력으로 내야 하니
    출력을 파일로 돌리는 줄을 지우세요.
control-character = 숫자 대신 제어 문자({ $code })를 출력합니다. `write(n)` 같은 함수는 수를 문자 코드로
    받으니, 먼저 수를 문자열로 바꾸세요.
invisible = 답은 맞지만 보이지 않는 문자({ $code })도 함께 출력합니다.
no-value = `{ $word }` 값을 출력합니다. 함수가 값을 반환하지 않고 끝났거나 초깃값이 그대로 남아 있습니다.
not-a-number = 정수 하나만 출력해야 하는데 `{ $word }` 값을 출력합니다.
never-an-answer = 출력한 값({ $word })은 이 문제의 답이 될 수 없습니다. 가능한 답: { $answers }.
answers-puyo = 0부터 18까지
answers-marble = 1부터 10까지, 또는 -1
answers-marble-possible = 1 또는 0
answers-marble-route = { answers-marble }
answers-marble-unlimited = 1 이상, 또는 -1
only-text = 글자만 출력하고 수는 출력하지 않습니다. 모든 경우에 답을 출력하는지 확인하고, 디버그 출력은
    채점하지 않는 표준 오류로 보내세요.
prints-more = 답 말고 다른 것도 출력합니다. 디버그 출력은 채점하지 않는 표준 오류로 보내세요.
floods = 입력 하나에 1 MB 넘게 출력합니다. 반복문 안의 디버그 출력이나 끝나지 않는 반복문이 있는지 보세요.
no-route = 횟수만 출력하고 경로는 출력하지 않습니다.
route-letters = `{ $word }` 부분은 경로가 아닙니다. 경로는 대문자 L, R, U, D를 붙여 쓴
    것입니다.
route-length = 출력한 횟수는 { $word }인데 경로의 길이는 { $count }입니다.
answer-among-prints = 답 말고 다른 것도 출력합니다. 출력의 { $position }을 답으로 보면 입력
    { $boards }개 중 { $wrong }개에서 틀립니다. { $here } 여기 나오는 개수는 그 답을 기준으로 합니다.
answer-here = 이 입력에서는 그 답이 { $number }입니다.
position-first = 맨 앞부분
position-last = 맨 끝부분
position-own-line = 숫자만 있는 줄
always-prints = 입력 { $boards }개 중 { $same }개에서 답이 { $number }입니다. { $advice }
always-one-step = 아무것도 터지지 않는 입력에서도 그렇습니다. 4개보다 작은 그룹도 터뜨리거나, 아무것도 터지지 않은
    단계까지 세고 다음 단계로 가지 않습니다.
never-pops = 4개 이상인 그룹을 찾지 못하거나, 찾고도 세지 않습니다. 이 입력에서 찾은 그룹의 크기를 출력해 보세요.
hole-is-no-zero = 소스에 문자 0은 있고 대문자 O는 없습니다. 구멍은 대문자 O입니다.

## Its own state

state-pops-too-few = 프로그램의 필드는 { $step }단계 직전까지 맞지만, 그 단계에서 터져야 할 뿌요 { $count }개가 남습니다.
    { $how }
pop-leaves-a-part = 한 그룹의 일부만 터집니다. { $gone }은 터지는데 그 옆의 { $left }은 남습니다(왼쪽 위가 0행 0열).
    이웃 칸으로 가지 못하게 막는 조건을 확인하세요: 범위, 방문 표시, 행과 열의 순서, `break`나 `return`.
cell-at = { $row }행 { $column }열
pop-leaves-a-branch = 한 그룹의 일부만 터지고 곁가지가 남습니다. 탐색은 각 칸에서 모든 이웃으로 이어져야 합니다. 한
    경로의 깊이로 판단하거나, 탐색 도중에 멈추거나 칸을 지우거나, 현재 칸을 덮어쓰는 것이 흔한 원인입니다.
pop-leaves-a-group = 다른 그룹은 터지는데 이 그룹은 빠집니다. 터뜨린 뒤에도 모든 칸을 훑는지 확인하세요. `break`,
    같은 반복 변수의 재사용, 다 훑기 전의 낙하가 흔한 원인입니다.
state-pops-too-many = 프로그램의 필드는 { $step }단계 직전까지 맞지만, 그 단계에서 남아야 할 뿌요 { $count }개가 터집니다.
    그룹마다 개수와 칸 목록을 초기화하는지, 한 칸을 두 번 세지 않는지, 행과 열의 범위 안에서 같은 색의 이웃만 잇는지 확인하세요.
state-no-pop = 프로그램의 필드는 { $step }단계 직전까지 맞습니다. 그 단계에서 뿌요 { $count }개가 터져야 하는데, 필드가
    그대로입니다. { $how }
pop-finds-nothing = 그 그룹에서 탐색을 시작하지 않거나(훑는 행과 열의 범위, 일찍 끝내는 조건을 확인하세요), 개수를
    4보다 적게 셉니다.
state-fall = 프로그램의 필드는 { $step }단계에서 터질 때까지 맞지만, 떨어진 뒤에 { $count }칸이 틀립니다. { $how }
state-step = 프로그램의 필드는 { $step }단계 직전까지 맞지만, 그 단계에서 터지고 떨어진 뒤에 { $count }칸이 틀립니다.
    { $how }
fall-is-missing = 아무것도 떨어지지 않습니다. 터질 때마다, 그리고 이 열에도 중력을 적용하는지 확인하세요.
fall-stops-short = 뿌요가 공중에 남습니다. 바닥이나 다른 뿌요에 닿을 때까지 떨어져야 합니다.
fall-misses-a-gap = 빈 곳이 여러 군데인 열에서 뿌요가 공중에 남습니다. 한 군데를 메운 뒤 어디서부터 이어 가는지
    확인하거나, 열을 바닥부터 다시 쌓으세요.
fall-leaves-marks = 터진 칸의 표시가 필드에 남아 또 하나의 색처럼 터질 수 있습니다. 표시를 치우는 반복문이 0행부터
    11행까지 모두 도는지 확인하세요.
fall-reorders = 한 열의 뿌요 순서가 바뀝니다. 맨 아래 뿌요는 맨 아래에 남아야 합니다.
fall-leaves-copies = 내려갔거나 터진 뿌요가 제자리에도 남습니다. 떨어진 뿌요 위의 칸을 모두 비우세요.
fall-loses-puyos = 터지지 않은 뿌요가 사라집니다. 뿌요를 옮기기 전에 그 칸을 덮어쓰거나 비우는 곳을 찾으세요.
step-pops-a-small-group = 터질 것이 없는데 뿌요가 사라집니다. 그룹의 크기를 검사하는지, 그룹마다 개수와 칸 목록을
    초기화하는지 확인하세요.
step-runs-ahead = 떨어진 뒤에 모이는 그룹까지 같은 단계에서 터뜨립니다. 모든 그룹을 먼저 터뜨리고, 그다음에 한 번만
    떨어뜨리세요.
state-carries-over = { $finding } 그 단계 직전의 필드를 입력으로 주면 맞게 처리합니다. 방문 표시, 개수, 목록처럼
    앞 단계의 값이 남아 있는 것입니다.
seen-to-do = 필드의 변화를 보면 { $does } 풀이입니다. { $fix }
state-with-junk = { $finding } ?는 뿌요도 빈칸도 아닌 값입니다.
state-count = 이 입력에서 프로그램의 필드는 처음부터 끝까지 맞고, 센 횟수만 틀립니다. 연쇄는 { $steps }번인데 답은
    { $number }입니다.
state-endless = 프로그램의 필드는 맞고, 연쇄 { $steps }번 뒤로는 바뀌지 않습니다. 그런데도 다음 연쇄를 계속 찾습니다.

## When it fails

condition = "{ $condition }"에 해당하는 입력 { $boards }개 중 { $failures }개에서 틀리고, 나머지 { $others }개 { $other_failures ->
        [0] 중에서는 하나도 틀리지 않습니다.
       *[other] 중에서는 { $other_failures }개에서 틀립니다.
    }
condition-briefly = "{ $condition }"에 해당하는 입력에서 더 자주 틀립니다.
always-prints-briefly = 거의 모든 입력에서 답이 { $number }입니다. { $advice }
resembles-briefly = 일부 입력에서 { $does } 풀이와 답이 같습니다.
both = { $one }, 그리고 { $other }
has-any-pop = 무언가 터진다
has-no-pop = 아무것도 터지지 않는다
has-steps = { $n }연쇄 이상이다
has-full-column = 맨 위까지 찬 열이 있다
has-all-clear = 연쇄가 끝나면 필드가 빈다
has-top-row = 맨 윗줄이 터진다
has-bottom-row = 맨 아랫줄이 터진다
has-left-column = 맨 왼쪽 열이 터진다
has-right-column = 맨 오른쪽 열이 터진다
has-several-groups = 여러 그룹이 한꺼번에 터진다
has-shared-column = 함께 터지는 두 그룹이 같은 열에 걸쳐 있다
has-same-color = 같은 색 그룹 둘이 함께 터진다
has-branching = T자 모양의 4개짜리 그룹이 터진다
has-color = { $n ->
        [0] R
        [1] G
        [2] B
        [3] P
       *[4] Y
    } 뿌요가 터진다
has-group-size = { $n }개 이상인 그룹이 터진다
has-group-of-four = 정확히 4개인 그룹이 터진다
has-square = 터지는 그룹에 2x2 정사각형이 들어 있다
has-bends = 터지는 그룹이 내려갔다 다시 올라오는 모양이다
has-last-group-stays = 터지는 그룹이 있지만, 위에서부터 훑을 때 마지막으로 만나는 그룹은 작아서 터지지
    않는다
has-any-fall = 떨어지는 뿌요가 있다
has-fall = 뿌요가 { $n }칸 이상 떨어진다
has-top-row-falls = 맨 윗줄의 뿌요가 떨어진다
has-stack-falls = 한 열에서 뿌요 둘 이상이 함께 떨어진다
has-two-gaps = 한 열에 빈틈이 두 군데 생긴다
has-fall-timing-decides = 뿌요를 떨어뜨리는 시점에 따라 답이 달라진다
has-stack-fall-decides = 쌓여 있는 뿌요들이 끝까지 떨어지는지에 따라 답이 달라진다
has-second-gap-decides = 한 열의 두 번째 빈틈까지 메우는지에 따라 답이 달라진다
has-meeting-decides = 두 구슬이 만났을 때 어디에 멈추는지에 따라 답이 달라진다
has-blue-fall-decides = 파란 구슬이 빠질 때 그 경로를 버리는지에 따라 답이 달라진다
has-any-win = 성공할 수 있다
has-never-won = 몇 번을 기울여도 성공할 수 없다
has-no-win-within = { $n }번 안에 성공할 수 없다
has-tilts = 성공하려면 { $n }번 이상 기울여야 한다
has-exact-tilts = 성공하려면 정확히 { $n }번 기울여야 한다
has-tall = 세로가 가로보다 길다
has-wide = 가로가 세로보다 길다
has-rows = 세로가 { $n }칸 이상이다
has-columns = 가로가 { $n }칸 이상이다
has-states = 탐색 중에 만나는 배치가 { $n }가지 이상이다
has-first-tilt = 최단 경로의 첫 기울이기가 { direction }이다
has-last-tilt = 최단 경로의 마지막 기울이기가 { direction }이다
has-route-tilt = 최단 경로에 { direction }으로 기울이기가 있다
has-route-meets = 최단 경로에서 두 구슬이 부딪힌다
has-route-meets-towards = 최단 경로의 { direction }으로 기울이기에서 두 구슬이 부딪힌다
has-only-blue-moves = 최단 경로에 파란 구슬만 움직이는 기울이기가 있다
has-only-red-moves = 최단 경로에 빨간 구슬만 움직이는 기울이기가 있다
has-red-returns = 최단 경로에서 빨간 구슬이 같은 칸에 두 번 멈춘다
has-crosses-start = 최단 경로에서 구슬이 처음 구슬이 있던 칸을 지난다
has-roll = 최단 경로에서 빨간 구슬이 한 번에 { $n }칸 이상 구른다
has-can-meet = 탐색 중에 두 구슬이 부딪히는 기울이기가 있다
has-can-meet-towards = 탐색 중에 { direction }으로 기울여 두 구슬이 부딪히는 경우가 있다
has-can-drop-both = 탐색 중에 두 구슬이 함께 빠지는 기울이기가 있다
has-can-drop-blue = 탐색 중에 파란 구슬만 빠지는 기울이기가 있다
resembles = 틀린 입력 { $wrong }개 중 { $matches }개에서 { $does } 풀이와 답이 같습니다.
    그것이 원인이라면: { $fix }
probed = 한 가지 실수를 확인하려고 고른 간단한 입력 { $probes }개 중 { $matches }개에서 { $does } 풀이와
    답이 같습니다. 한 칸씩 바꾸면 { $passes }개에서 맞습니다. 그것이 원인이라면:
    { $fix }

## Time and chance

stuck-at = 이 입력에서 실행을 { $runs }번 멈춰 보니 매번 { $file } { $line }번째 줄의
    반복문(`{ $code }`) 안에 있었습니다. 이 반복문이 제때 끝나는지 확인하세요.
stuck-in-recursion = 이 입력에서 실행을 { $runs }번 멈춰 보니 매번 { $file } { $line }번째 줄(`{ $code }`)의
    호출이 깊이 쌓여 있었습니다. { too-deep }
time-grows = 시간이 가파르게 늘어납니다. 경로나 연쇄의 길이가 { $low }일 때 { $quick }초,
    { $high }일 때 { $slow }초입니다. 방문한 상태를 기록하고, 상태마다 보드를 복사하지 마세요.
time-jumps = 다른 입력 { $boards }개에서는 { $time }초 안에 끝납니다. 이 입력에서는 반복문이
    끝나지 않거나 같은 상태를 계속 다시 탐색하는 것 같습니다.
time-always = 경로나 연쇄의 길이가 1인 입력에서도 너무 느립니다. 중간에 멈추지 않고 모든 경우를 다 해 보거나,
    끝나지 않는 반복문이 있는 것 같습니다.
flaky = 같은 입력인데 실행할 때마다 결과가 다릅니다. 초기화하지 않은 변수, 배열 범위를 벗어난 접근, 스레드, 난수를
    확인하세요.

## The source

crashed-at = { $file } { $line }번째 줄(`{ $code }`)에서 오류가 났습니다: { $cause }.
    { $advice }
checked-at = 검사용 빌드가 { $file } { $line }번째 줄(`{ $code }`)에서 정의되지 않은
    동작을 찾았습니다: { $cause }. { $advice }
checked-also-when-right = { $finding } 맞히는 입력 { $boards }개 중 { $passing }개에서도 그러므로, 원인이 아닐 수 있습니다.
checked-differs = 새 변수를 쓰레기 값으로 채우는 검사용 빌드에서는 답이 달라집니다. 값을 넣기 전에 읽는
    변수가 있는지 확인하세요.
warned-at = 컴파일러가 { $file } { $line }번째 줄(`{ $code }`)에 대해 경고합니다:
    { $cause }. { $advice }
odd-space = { $line }번째 줄에 공백처럼 보이는 특수 문자({ $code })가 있습니다. 웹 페이지에서
    복사할 때 생깁니다. 모두 보통 공백으로 바꾸세요.
second-file = `{ $name }` 항목이 필요한데 이 파일에 없습니다. 풀이는 표준 라이브러리만 쓰는 파일
    하나여야 합니다.
unknown-name = `{ $name }` 이름을 찾을 수 없습니다. 필요한 import나 include를 넣거나 철자를
    확인하세요.
no-return = 함수가 `return` 없이 끝나는 경우가 있습니다.
too-deep = 재귀가 너무 깊거나 끝나지 않습니다.
empty-container = 비어 있는 컨테이너에서 값을 꺼냅니다.
out-of-bounds = 인덱스가 배열 범위를 벗어났습니다.
crash-after-no-return = 이 줄의 잘못이 아닐 수 있습니다. `return` 없이 끝나는 함수가 있으면, 최적화된 프로그램은
    엉뚱한 코드를 이어서 실행합니다.
bad-address = 자기 것이 아닌 메모리에 접근했습니다. 대개 배열 범위를 벗어난 인덱스 때문입니다.
reads-too-much = 주어진 것보다 많은 입력을 읽습니다.
forgave-cpp-in-c = 이 .c 파일은 C++ 코드라서 C++로 빌드했습니다. 대회 채점기에 C로 내면 컴파일
    에러입니다.
forgave-header = { $name } 헤더는 Visual Studio나 Windows 전용이라 대체 파일을
    썼습니다. 대회 채점기에서는 컴파일 에러입니다.
forgave-function = `{ $name }` 함수는 Visual Studio 전용이라 대체 함수를 썼습니다. 대회
    채점기에서는 컴파일 에러입니다.
forgave-import = `{ $name }` import는 쓰이지 않고 이 Java에 없어서 빼고 빌드했습니다. 대회
    채점기에서는 컴파일 에러가 날 수 있습니다.
was-confined = 허용되지 않은 일을 시도했습니다. 격리된 프로그램은 프로세스를 만들거나, 네트워크를 쓰거나,
    `tmpfile`처럼 자기 폴더 밖의 파일을 건드릴 수 없습니다.
forgave-clang = 이 줄은 Clang에서 컴파일 에러라서 GCC와 같은 뜻이 되게 빌드했습니다. 대회 채점기의
    GCC에서는 그대로 됩니다.
forgave-standard = { $usual } 기준으로는 빌드되지 않아 { $standard } 기준으로 빌드했습니다. 대회
    채점기에서도 이 언어를 고르세요.
forgave-input-file = 그대로 실행하면 입력을 받지 못해서, 프로그램이 여는 파일에 입력을 넣어 주었습니다.
    대회 채점기는 표준 입력으로만 입력을 줍니다.
forgave-void-main = `void main`을 `int main`으로 보고 실행했습니다. 대회 채점기에서는 컴파일
    에러나 런타임 에러입니다.

## Mistakes

hint = { $does } 풀이와 답이 같습니다. { $fix }
listed-mistake = { $does } 풀이
printing-hint = { $does } { $fix }
does-printing-extra-output = 답은 맞지만 디버그 출력 같은 다른 글자가 함께 나옵니다.
fix-printing-extra-output = 답만 출력하세요. 디버그 출력은 채점하지 않는 표준 오류로 보내면 됩니다.
does-printing-route-lacks-last-tilt = 횟수는 맞지만 경로에 마지막 기울이기가 빠져 있습니다.
fix-printing-route-lacks-last-tilt = 성공한 기울이기까지 경로에 붙인 다음 출력하세요.
does-printing-route-backwards = 경로는 맞지만 거꾸로 출력합니다.
fix-printing-route-backwards = 끝에서부터 거슬러 올라가 만든 경로는 뒤집어야 합니다.
does-printing-route-letters-mixed-up = 경로는 맞지만 방향과 글자가 어긋나 있습니다.
fix-printing-route-letters-mixed-up = 글자의 순서가 방향 배열의 순서와 같은지 확인하세요.
does-printing-other-problem = 다른 구슬 탈출 문제의 답을 출력합니다.
fix-printing-other-problem = 문제 이름이나 번호를 확인하세요. `tiltpop judge
    --help`에 목록이 있습니다.
does-puyo-counts-groups = 연쇄가 아니라 그룹의 수를 세는
fix-puyo-counts-groups = 몇 그룹이 터지든, 무언가 터진 단계마다 1만 더하세요.
does-puyo-counts-colors = 한 단계에서 터진 색마다 연쇄를 세는
fix-puyo-counts-colors = 색을 도는 반복문 안이 아니라, 모든 색을 본 뒤에 1을 더하세요.
does-puyo-counts-last-look = 아무것도 터지지 않은 마지막 검사까지 세는
fix-puyo-counts-last-look = 무언가 터졌는지 확인한 다음에 1을 더하세요.
does-puyo-no-second-step = 두 번째 연쇄를 찾지 못하는
fix-puyo-no-second-step = 중력을 적용하는지, 방문 표시를 지우는지, 그 뒤에 탐색을 반복하는지
    확인하세요.
does-puyo-overwrites-the-flag = 마지막에 찾은 그룹만 보고 터졌는지를 판단하는
fix-puyo-overwrites-the-flag = 터지면 플래그를 켜고, 단계를 시작할 때에만 끄세요. `flag = search(...)`는 작은 그룹을
    만날 때마다 플래그를 다시 끕니다.
does-puyo-one-group-a-step = 한 단계에 한 그룹만 터뜨리는
fix-puyo-one-group-a-step = 한 단계의 그룹은 모두 함께 터지고 한 번으로 셉니다. 필드를 다 훑은 뒤에 떨어뜨리고 세야
    합니다. 훑는 도중의 `break`, `return`, 횟수 증가를 찾아보세요.
does-puyo-gravity-after-each-group = 그룹 하나를 터뜨릴 때마다 뿌요를 떨어뜨리는
fix-puyo-gravity-after-each-group = 한 단계의 그룹을 모두 터뜨린 다음에 중력을 한 번만
    적용하세요.
does-puyo-exactly-four = 정확히 4개인 그룹만 터뜨리는
fix-puyo-exactly-four = 크기 검사는 `== 4`가 아니라 `>= 4`여야 합니다.
does-puyo-needs-five = 5개 이상인 그룹만 터뜨리는
fix-puyo-needs-five = `> 4`로 비교하거나 시작 칸을 빼고 세지 않는지 보세요.
does-puyo-pops-three = 3개짜리 그룹도 터뜨리는
fix-puyo-pops-three = `>= 3`으로 비교하거나, 시작 칸에 방문 표시를 하지 않아 두 번 세지 않는지
    보세요.
does-puyo-no-size-check = 크기와 상관없이 그룹을 터뜨리는
fix-puyo-no-size-check = 그룹의 칸 수를 세어 4개 이상일 때만 터뜨리세요.
does-puyo-pops-only-four-cells = 큰 그룹에서 4칸만 터뜨리는
fix-puyo-pops-only-four-cells = 4칸에서 탐색을 멈추지 마세요. 그룹 전체가 터집니다.
does-puyo-measures-path = 그룹의 크기 대신 경로의 길이를 재는
fix-puyo-measures-path = T자는 4칸이지만 길이 4인 경로가 없습니다. 탐색 깊이가 아니라 칸 수를
    세세요.
does-puyo-joins-diagonals = 대각선으로만 닿은 뿌요도 잇는
fix-puyo-joins-diagonals = 상하좌우만 이어집니다. 방향 배열을 확인하세요.
does-puyo-wraps-around = 반대쪽 가장자리의 뿌요끼리 잇는
fix-puyo-wraps-around = 인덱스를 쓰기 전에 범위를 검사하세요. Python에서 인덱스 -1은 맨 끝입니다.
does-puyo-misses-a-direction = 네 방향을 모두 탐색하지 않는
fix-puyo-misses-a-direction = 그룹은 꺾여서 되돌아올 수 있습니다. 방향 배열과 그 반복문을
    확인하세요.
does-puyo-misses-an-edge = 가장자리의 한 줄을 탐색에서 빠뜨리는
fix-puyo-misses-an-edge = 범위를 확인하세요. 행은 0부터 11까지, 열은 0부터 5까지이며 양 끝을
    포함합니다.
does-puyo-keeps-old-marks = 가장자리 한 줄의 방문 표시를 지우지 않는
fix-puyo-keeps-old-marks = 매 단계 전에 12행 6열의 방문 표시를 모두 지우세요.
does-puyo-misses-a-color = 한 가지 색을 터뜨리지 않는
fix-puyo-misses-a-color = 색은 R, G, B, P, Y 다섯 가지입니다.
does-puyo-reuses-scan-index = 안쪽 반복문에서 바깥 반복문의 행 변수를 덮어쓰는
fix-puyo-reuses-scan-index = 그러면 그 행의 나머지 칸을 보지 않습니다. 안쪽 반복문의 변수에 다른 이름을 쓰세요.
does-puyo-shifts-in-search-order = 터진 칸마다 찾은 순서대로 열을 한 칸씩 내리는
fix-puyo-shifts-in-search-order = 한 번 내리면 위쪽의 터질 칸도 움직이므로 다음에는 엉뚱한 뿌요가 지워집니다. 터진 칸을 모두
    비운 다음에 떨어뜨리세요.
does-puyo-falls-one-cell = 한 단계에 뿌요를 한 칸만 떨어뜨리는
fix-puyo-falls-one-cell = 뿌요는 바닥이나 다른 뿌요에 닿을 때까지 떨어집니다.
does-puyo-falls-top-first = 열의 뿌요를 위에서부터 떨어뜨리는
fix-puyo-falls-top-first = 그러면 위의 뿌요가 아직 안 떨어진 뿌요 위에 멈춰 공중에 남습니다. 맨
    아랫줄부터 올라가며 떨어뜨리세요.
does-puyo-closes-one-gap = 열마다 빈틈을 하나만 메우는
fix-puyo-closes-one-gap = 한 단계에서 한 열에 빈틈이 여러 개 생길 수 있습니다. 열을 바닥부터 다시
    쌓으세요.
does-puyo-top-row-never-falls = 맨 윗줄을 떨어뜨리지 않는
fix-puyo-top-row-never-falls = 중력 반복문이 0번 행까지 가는지 확인하세요.
does-puyo-top-row-never-cleared = 열을 내린 뒤 맨 윗칸을 비우지 않는
fix-puyo-top-row-never-cleared = 열을 아래로 민 다음 맨 윗칸을 '.'으로 바꾸세요.
does-marble-allows-eleven-tilts = 11번째 기울이기를 허용하는
fix-marble-allows-eleven-tilts = 10번 만에 도달한 상태에서는 더 기울이면 안 됩니다. `>`와
    `>=`를 바꿔 쓰지 않았는지, 횟수를 성공 여부보다 먼저 검사하는지 확인하세요.
does-marble-allows-only-nine-tilts = 9번까지만 기울이는
fix-marble-allows-only-nine-tilts = 10번째에 성공해도 인정됩니다. 횟수를 몇부터 세는지와
    `>`, `>=`를 확인하세요.
does-marble-no-limit = 기울이는 횟수에 제한을 두지 않는
fix-marble-no-limit = 10번 안에 안 되면 불가능한 것으로 칩니다.
does-marble-keeps-the-limit = 10번을 넘으면 포기하는
fix-marble-keeps-the-limit = 이 문제에는 횟수 제한이 없습니다. 새 상태가 없을 때까지 탐색하세요.
does-marble-count-off-by-one = 횟수를 하나 많거나 적게 세는
fix-marble-count-off-by-one = 횟수를 몇부터 세는지, 마지막 기울이기를 한 번만 세는지 확인하세요.
does-marble-zero-for-no-win = 불가능할 때 0을 출력하는
fix-marble-zero-for-no-win = 이 문제에서는 -1을 출력해야 합니다.
does-marble-depth-first = 깊이 우선으로 탐색해 처음 찾은 답을 내는
fix-marble-depth-first = 스택이 아니라 큐를 쓰세요. Python에서는 `pop()`이 아니라
    `popleft()`입니다.
does-marble-visited-only-red = 빨간 구슬의 위치만 방문 표시하는
fix-marble-visited-only-red = 상태는 두 구슬의 위치입니다. 방문 배열에는 좌표 네 개가 모두
    필요합니다.
does-marble-visited-separately = 두 구슬의 방문 표시를 따로 하는
fix-marble-visited-separately = 구슬마다 따로 두지 말고, 두 위치의 쌍에 대해 방문 표시를 하나만
    두세요.
does-marble-skips-blue-only-tilts = 파란 구슬만 움직이는 기울이기를 건너뛰는
fix-marble-skips-blue-only-tilts = 파란 구슬을 비켜 놓는 것이 열쇠일 수 있습니다. 두 구슬이
    모두 그대로일 때만 건너뛰세요.
does-marble-needs-both-to-move = 두 구슬이 다 움직여야만 기울이는
fix-marble-needs-both-to-move = 움직였는지 검사하는 곳의 `and`와 `or`를 확인하세요.
does-marble-misses-a-direction = 네 방향 중 하나로는 기울이지 않는
fix-marble-misses-a-direction = 방향 배열과 그 반복문을 확인하세요.
does-marble-both-falling-wins = 두 구슬이 함께 빠져도 성공으로 치는
fix-marble-both-falling-wins = 빨간 구슬보다 파란 구슬이 빠졌는지를 먼저 검사하세요.
does-marble-stops-when-red-falls = 빨간 구슬이 빠지자마자 기울이기를 끝내는
fix-marble-stops-when-red-falls = 파란 구슬은 계속 구르고, 구멍에 빠진 빨간 구슬은 길을 막지
    않습니다. 파란 구슬이 뒤따라 빠지면 실패입니다.
does-marble-gives-up-when-blue-falls = 파란 구슬이 빠지는 경우를 만나면 탐색 전체를 포기하는
fix-marble-gives-up-when-blue-falls = 그 경로만 실패한 것입니다. `return`이 아니라
    `continue`를 쓰세요. 함께 쓰는 배열에서 구멍 자리에 파란 구슬을 덮어써도 같은 일이 생깁니다.
does-marble-breaks-when-blue-falls = 파란 구슬이 빠지면 남은 방향을 건너뛰는
fix-marble-breaks-when-blue-falls = 네 방향을 도는 반복문에서는 `break`가 아니라
    `continue`여야 합니다.
does-marble-goes-on-after-blue-falls = 파란 구슬이 빠진 뒤에도 계속 기울이는
fix-marble-goes-on-after-blue-falls = 파란 구슬이 구멍에 빠진 상태는 실패이므로 탐색에 넣지 마세요.
does-marble-blue-never-falls = 파란 구슬이 구멍 위를 지나가는
fix-marble-blue-never-falls = 파란 구슬도 똑같이 빠지며, 그러면 실패입니다.
does-marble-rolls-past-hole = 구멍에서 멈출 때만 구슬이 빠지는
fix-marble-rolls-past-hole = 멈춘 칸뿐 아니라 굴러가는 모든 칸에서 구멍을 검사하세요.
does-marble-ignores-blue = 빨간 구슬만 가지고 탐색하는
fix-marble-ignores-blue = 파란 구슬도 매번 움직이고, 빨간 구슬을 막으며, 빠지면 안 됩니다.
does-marble-marbles-share-a-cell = 두 구슬이 한 칸에 멈출 수 있는
fix-marble-marbles-share-a-cell = 두 구슬이 만나면 더 많이 굴러온 구슬이 한 칸 앞에서 멈춥니다.
does-marble-wrong-marble-backs-off = 두 구슬이 만났을 때 엉뚱한 구슬을 물리는
fix-marble-wrong-marble-backs-off = 더 많이 굴러온 구슬이 뒤에 있던 구슬이니 그 구슬을
    물리세요.
does-marble-fixed-marble-moves-first = 항상 같은 구슬을 먼저 움직이는
fix-marble-fixed-marble-moves-first = 그러면 곧 굴러갈 다른 구슬에 막힙니다. 앞에 있는
    구슬부터 움직이세요.
does-marble-start-cells-stay-walls = 구슬이 처음 있던 칸을 벽처럼 다루는
fix-marble-start-cells-stay-walls = 배열의 R과 B는 구슬이 떠나면 빈칸입니다. '.'인지가
    아니라 '#'인지를 검사하세요.
does-marble-rolls-one-cell = 한 번 기울일 때 구슬을 한 칸만 움직이는
fix-marble-rolls-one-cell = 두 구슬이 모두 멈출 때까지 구릅니다.
