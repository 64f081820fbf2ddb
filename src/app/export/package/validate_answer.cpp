// Exits with 42 if standard input has, byte for byte, the form of an answer.
#include <iostream>
#include <iterator>
#include <regex>
#include <string>

int main() {
    std::string answer(std::istreambuf_iterator<char>(std::cin), {});
    if (answer.size() < 99 && std::regex_match(answer, std::regex("(FORM)\n"))) return 42;
    std::cerr << "this is no answer of the problem\n";
    return 43;
}
