// Exits with 42 if standard input is, byte for byte, one legal field.
#include <cstdio>
#include <cstdlib>
#include <string>

void require(bool holds, int line, const char *fault) {
    if (holds) return;
    std::fprintf(stderr, "line %d: %s\n", line, fault);
    std::exit(43);
}

int main() {
    bool is_filled[6] = {};
    for (int line = 1; line <= 12; line++) {
        for (bool &filled : is_filled) {
            int cell = std::getchar();
            require(std::string(".RGBPY").find(cell) != std::string::npos, line, "expected a cell");
            require(!filled || cell != '.', line, "an empty cell is under a puyo");
            filled = cell != '.';
        }
        require(std::getchar() == '\n', line, "expected the end of the line");
    }
    require(std::getchar() == EOF, 13, "expected the end of the input");
    return 42;
}
