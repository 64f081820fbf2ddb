### The library's errors and notes. Their English stands beside their types.

read-at = { $line }번째 줄: { $what }{ $repeats ->
        [0] {""}
       *[other] (그 밖에 { $repeats }곳)
    }
read-prose = 입력이 아닌 글은 건너뛰었습니다
read-alone = 여기부터 { $last }번째 줄까지를 입력으로 읽고, 나머지 글은 건너뛰었습니다
read-names-lines = 여기부터 { $last }번째 줄까지 건너뛴 글에 입력 하나가 들어 있을 수도 있어서, 그 뒤의 답에는
    줄 번호를 붙입니다
read-stray-blank-line = 입력 중간의 빈 줄을 건너뛰었습니다
read-no-size-line = 크기를 적은 줄이 없어 { $rows }행 { $columns }열로 보았습니다
read-short-field = 12줄 중 { $rows }줄뿐이라 필드의 아랫부분으로 보았습니다
read-no-board = 필드나 보드를 찾지 못했습니다. 한 줄에 한 행씩 쓰고, 빈칸은 `.`으로 적으세요
read-several-boards = 입력이 여러 개입니다. 하나씩 넣으세요
read-line-too-long = 줄이 1 MiB보다 깁니다. 텍스트 파일이 맞는지 확인하세요
read-unknown-character = 쓸 수 없는 문자({ $found })가 있습니다. 쓸 수 있는 문자: { $allowed }
read-row-width = { $expected }칸이어야 하는데 { $found }칸입니다. 칸 수를 맞추세요
read-row-count = 여기서 시작하는 필드가 12줄이 아니라 { $found }줄입니다. 줄 수를 맞추세요
read-size-disagrees = 크기는 { $n }행 { $m }열이라고 적혀 있는데 보드는 { $rows }행 { $columns }열입니다.
    둘 중 하나를 고치세요
read-missing-size = 보드 여러 개가 크기 없이 붙어 있습니다. 보드마다 `N M` 줄을 넣으세요
read-possible-row = { $rows }줄뿐인 필드 옆에 있어서 그 필드의 한 줄일 수도 있습니다. 12줄을 모두 같은
    모양으로 쓰거나 이 글을 지우세요
read-roomy-gap = 여기부터 { $last }번째 줄까지는 입력 하나가 들어갈 만한 크기인데 읽지 못했습니다. 빈칸을 `.`으로
    적은 일반 텍스트로 다시 쓰거나 이 글을 지우세요
read-empty-cells = 이 줄에 아무것도 적지 않은 칸이 있습니다. 빈칸마다 `.`을 적으세요
read-not-utf8 = 입력의 일부 같은데 UTF-8이 아닙니다. 파일을 UTF-8로 저장하세요
read-floating = { $column }번째 열의 뿌요가 빈칸 위에 떠 있습니다
read-size = 보드가 { $rows }행 { $columns }열입니다. 행과 열은 3 이상 10 이하여야 합니다
read-ragged = 첫 줄과 길이가 다릅니다. 모든 줄의 길이를 맞추세요
read-open-border = 가장자리의 { $column }번째 열이 뚫려 있습니다. 가장자리는 모두 벽(#)이어야 합니다
read-missing = 보드에 { $letter } 칸이 없습니다. 정확히 하나 있어야 합니다
read-doubled = { $column }번째 열에 { $letter } 칸이 또 있습니다. 하나만 남기세요
refused-gave-up = 후보 { $candidates }개를 시도했지만 { $board }번째 입력을 찾지 못했습니다(뒤집거나 색만 바꾼 것은
    세지 않습니다). 더 없을 수도 있으니 개수를 줄이거나 조건을 쉽게 바꾸세요
refused-colors = 색은 1가지부터 5가지까지입니다
refused-chains = 72칸에서 한 번에 4개 이상 터지므로 연쇄는 0부터 18까지입니다
refused-one-color = 한 가지 색으로는 { $family } 필드를 만들 수 없습니다. 색을 늘리세요
refused-not-tidy = 이 종류는 간결하게 만들 수 없습니다. 둘 중 하나만 고르세요
refused-size = 행과 열은 3 이상 10 이하이고 벽 안쪽에 3칸은 있어야 합니다. 3x5나 4x4부터 10x10까지 중에서
    고르세요
refused-tidy-size = 간결한 보드에는 갈림길이 필요합니다. 4x5 이상으로 고르세요
refused-limited-tilts = 이 문제의 정답은 -1이거나 1부터 10까지입니다. 더 큰 값은 횟수 제한이 없는 문제에만 있습니다
refused-unlimited-tilts = 이 문제의 정답은 -1이거나 1 이상입니다
refused-yes-or-no = 이 문제의 정답은 0 또는 1입니다
refused-at-least = 그런 보드의 정답은 { $least } 이상입니다. 정답이나 종류를 바꾸세요
refused-other-answers = 그런 입력의 정답은 { $span ->
        [0] { $least }뿐
       *[other] { $least }부터 { $most }까지
    }입니다. 정답이나 종류를 바꾸세요
refused-too-hard = 조건에 맞는 보드가 없습니다. { $proved ->
        [0] 지금까지 알려진
       *[1] 가능한
    } 가장 어려운 { $rows }x{ $columns } 보드의 정답이 { $hardest }입니다. 정답이나 종류, 크기를 바꾸세요
