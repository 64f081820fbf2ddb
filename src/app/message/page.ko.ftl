### The text of the site in `web/`, in Korean. It is model-written; corrections are welcome.

## The frame

page-play = 풀기
page-explore = 살펴보기
page-check = 채점
page-rules = 규칙
page-minus-one = -1은 "성공할 수 없다"는 뜻입니다. 빨간 구슬이 구멍에 닿지 못하거나, 파란 구슬도 함께
    빠지거나, 10번보다 많이 기울여야 하는 경우입니다. 그런 보드도 나오니 확실하면 "불가능"을 누르세요.
page-keys = 화면을 밀거나 방향키나 버튼을 누르세요. 연쇄는 숫자 키로 답하고, Backspace는 되돌리기, ?는
    힌트입니다. 힌트 없이 맞히면 별 세 개를 받고 레벨이 오릅니다.
page-close = 닫기
page-not-loaded = 불러오지 못했습니다. 연결을 확인하세요.
page-reload = 새로 고침
page-other-language = English
page-theme = 밝은 화면과 어두운 화면 바꾸기
page-problem = 문제
page-problem-puyo = 11559 Puyo Puyo
page-problem-marble = 13460 구슬 탈출 2
page-problem-marble-possible = 13459 구슬 탈출
page-problem-marble-route = 15644 구슬 탈출 3
page-problem-marble-unlimited = 15653 구슬 탈출 4
page-cell-empty = 빈칸
page-cell-wall = 벽
page-cell-hole = 구멍
page-cell-R-marble = 빨간 구슬
page-cell-B-marble = 파란 구슬
page-cell-R = 빨강
page-cell-G = 초록
page-cell-B = 파랑
page-cell-P = 보라
page-cell-Y = 노랑

## Play

page-puzzle = 퍼즐
page-marbles = 구슬
page-puyo = 뿌요
page-course = 문제 고르기
page-levels = 레벨
page-daily = 오늘의 문제
page-level = 레벨 { $n }
page-score = 점수 { $n }
page-goal-marble = 가장 적게 기울여 빨간 구슬만 빠뜨리세요. 불가능한 보드도 있어요!
page-swipe = 화면을 밀거나 화살표를 눌러 기울이세요. 빨간 구슬만 구멍에!
page-goal-puyo = 같은 색이 4개 이상 이어지면 터지고 나머지는 떨어집니다. 몇 연쇄일까요?
page-tilt-L = 왼쪽으로 기울이기
page-tilt-R = 오른쪽으로 기울이기
page-tilt-U = 위쪽으로 기울이기
page-tilt-D = 아래쪽으로 기울이기
page-undo = 되돌리기
page-restart = 처음부터
page-hint = 힌트
page-no-win = 불가능
page-give-up = 정답 보기
page-next = 다음 문제
page-watch-marble = 풀이 보기
page-watch-puyo = 다시 보기
page-chain = { $n }연쇄!
page-share = 결과 공유
page-streak = 🔥{ $n }일
page-retry = 다시 도전
page-sure = 정말요?
page-second-digit = 1: 다음 숫자나 Enter를 누르세요.
page-to-levels = 더 풀기
page-come-back = 매일 한국 시간 오전 9시에 새 문제가 나옵니다.

## Explore

page-paint = 보드 그리기
page-panel-paint = 그리기
page-panel-replay = 과정
page-panel-text = 입력
page-panel-order = 만들기
page-brush = 붓
page-rows = 세로
page-columns = 가로
page-paste = 보드 붙여 넣기(코드나 글 속의 입력도 가능)
page-answer = 정답: { $n }
page-not-in-ten = 10번 안에 불가능
page-never = 성공할 수 없음
page-copy-text = 입력으로 복사
page-copy-link = 링크 복사
page-lent = 링크로 받은 보드(저장 안 됨)
page-keep-lent = 저장
page-give-back = 내 보드로
page-cut-link = 링크가 중간에 잘렸습니다. 다시 받으세요. 이 보드는 링크의 보드가 아닙니다.
page-looks-like-marble = 구슬 보드로 보입니다. { $n }
page-looks-like-puyo = 뿌요 필드로 보입니다. { $n }
page-choose-problem = 열려면 잘라 냈다가 다시 붙여 넣으세요.
page-floats = { $n }번째 열의 뿌요가 빈칸 위에 떠 있습니다.
page-settle = 떨어뜨리기
page-piece-missing = 보드에 { $n } 하나가 필요합니다.
page-piece-doubled = 보드에 { $n } 하나만 남기세요.
page-unreadable = 보드로 읽을 수 없습니다({ $n }).
page-several-boards = 보드가 { $n }개 있어 첫 번째만 보여 줍니다.
page-order = 보드 만들기
page-any = 아무거나
page-family = 종류
page-family-random = 무작위
page-family-sparse = 뿌요가 적음
page-family-full = 필드가 가득 참
page-family-all-clear = 전부 사라짐
page-family-large-groups = 큰 그룹이 터짐
page-family-several-groups = 여러 그룹이 동시에 터짐
page-family-shared-column = 한 열에서 두 그룹이 터짐
page-family-top-row = 맨 윗줄이 터짐
page-family-long-falls = 멀리 떨어짐
page-family-near-misses = 터질 듯 안 터짐
page-family-branching = T자 모양
page-family-corridors = 좁은 미로
page-family-staircase = 계단
page-family-collisions = 구슬끼리 부딪힘
page-family-blue-follows-red = 파란 구슬이 따라 빠짐
page-family-only-blue-moves = 파란 구슬만 움직임
page-family-crosses-start = 출발 칸을 지나감
page-family-walled-off = 불가능: 벽에 막힘
page-family-blue-falls-too = 불가능: 파란 구슬도 빠짐
page-family-never-in-line = 불가능: 구멍에 닿지 못함
page-family-just-over-limit = 11번이나 12번 필요
page-family-many-states = 가능한 배치가 많음
page-size = 크기
page-seed = 시드
page-tidy = 간결하게
page-make = 만들기
page-making = 찾는 중…
page-seconds = { $n }초
page-found = 찾았지만 그사이 보드가 바뀌었습니다.
page-show-found = 찾은 보드 열기
page-made = 시드 { $n }에서 만들었습니다.
page-refused = 만들 수 없습니다. { $n }.
page-bad-answer = 정답은 5나 -1 같은 정수로 쓰세요.
page-bad-size = 크기는 7×9처럼 세로와 가로로 쓰세요.
page-bad-seed = 시드는 15자리 이하의 정수로 쓰세요.

## Check

page-check-title = 내 풀이의 반례 찾기
page-language = 언어
page-file = 파일 선택
page-code = 코드를 붙여 넣거나 파일을 끌어다 놓으세요
page-judge = 채점하기
page-stop = 멈추기
page-stopped = 멈췄습니다.
page-verdict = 채점 결과
page-loading = 불러오는 중…
page-stage-1 = 반례를 찾는 중…
page-stage-2 = 반례를 찾았습니다. 줄이는 중…
page-stage-3 = 원인을 찾는 중…
page-no-code = 먼저 코드를 붙여 넣으세요.
page-too-large = 풀이라고 하기에는 파일이 너무 큽니다.
page-held-up = 프로그램이 이 입력에서 아직 끝나지 않았습니다.
page-earlier-report = 이전 코드의 채점 결과
page-shelf = 다른 탭에서 쓴 코드
page-private = 코드는 이 브라우저 안에서만 실행되며 어디에도 올라가지 않습니다.
page-trouble = 여기서는 채점하지 못했습니다({ $n }).
page-other-languages = 여기서는 Python과 JavaScript만 실행됩니다. C, C++, Java, Rust는 명령줄 도구가 필요합니다.
page-lacks-feature = 브라우저에 없는 기능({ $n })을 써서 여기서는 실행할 수 없습니다. 틀렸다는 뜻은 아닙니다.
page-lacks-depth = 재귀가 브라우저의 한계보다 깊어서 여기서는 실행할 수 없습니다. 틀렸다는 뜻은 아니지만
    재귀가 끝나는지 확인해 보세요.
page-lacks-memory = 메모리를 아주 많이 쓰는데 브라우저에서는 정확히 잴 수 없어 채점할 수 없습니다. 탐색이
    끝나는지 확인해 보세요.
page-lacks-threads = 프로그램이 끝나지 않았는데, 브라우저는 스레드를 동시에 돌리지 못하므로 여기서는 채점할 수 없습니다.
page-lacks-unsteady = 한 번 틀린 입력을 Python을 새로 띄우자 맞혔습니다. 여기서는 채점할 수 없습니다.
page-no-verdict = 판정 없음
page-may-be-the-browser = 이 브라우저에서는 { $n } 서로 다른 답을 두 개도 맞히지 못해서, 브라우저 탓일 가능성을
    배제할 수 없습니다. 명령줄 도구로 확인할 수 있습니다.
page-unmeasured = 브라우저에서는 메모리 사용량을 잴 수 없습니다. 명령줄 도구는 메모리도 검사합니다.
page-to-command = 명령줄 도구로 채점하는 방법
page-differences-title = 명령줄 도구와 다른 점
page-differences = 입력을 10,000개가 아니라 2,000개 시도합니다. Python은 시간을 세 배로 주고, JavaScript는
    메모리를 재지 않습니다. 서로 다른 답을 두 개도 맞히지 못한 프로그램에는, 브라우저에 없는 기능이 필요한
    것일 수 있어 판정을 내리지 않습니다.

## The command

page-command = 내 컴퓨터에서 채점하기
page-command-why = 명령줄 도구는 C, C++, Java, Rust, Python, JavaScript 파일을 저장한 그대로 채점합니다.
page-command-wheel = Python이 있다면: 이 페이지를 알려 준 분께 tiltpop의 .whl 파일을 받아 설치하세요.
page-command-source = 또는 Rust가 있다면: tiltpop 소스 폴더에서 실행하세요.
page-command-judge = 그런 다음 문제 번호와 내 파일을 넣으세요.
page-command-tools = 그 언어의 컴파일러는 설치되어 있어야 합니다. Windows의 C와 C++는 MinGW-w64입니다.
page-command-back = 내 코드로 돌아가기
