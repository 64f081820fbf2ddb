// What is wrong with the output, or nothing. Any winning route of the right length is accepted.
std::string fault(const Board &board, const std::string &fewest, std::istream &output) {
    std::string count, route, extra;
    if (!(output >> count) || count != fewest) return "expected " + fewest + " first";
    if (fewest != "-1") {
        if (!(output >> route) || std::to_string(route.size()) != fewest) return "expected " + fewest + " letters";
        if (route.find_first_not_of("LRUD") != std::string::npos) return "a tilt is not L, R, U or D";
        Marbles at = board.start();
        for (char tilt : route) {
            if (at.is_over()) return "a marble drops before the last tilt";
            at = board.tilted(at, tilt);
        }
        if (!at.is_win()) return "the route does not win";
    }
    return output >> extra ? "there is more output after the answer" : "";
}

// Run as: check INPUT ANSWER FEEDBACK_FOLDER < OUTPUT
int main(int count, char **arguments) {
    if (count < 4) return 1;
    std::ifstream input(arguments[1]), answer(arguments[2]);
    std::string fewest;
    if (!input || !(answer >> fewest)) return 1;
    std::string message = fault(Board(input), fewest, std::cin);
    if (message.empty()) return 42;
    std::ofstream(std::string(arguments[3]) + "/judgemessage.txt") << message << '\n';
    return 43;
}
