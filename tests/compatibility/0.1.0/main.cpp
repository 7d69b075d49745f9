#include "check.hpp"

int main() {
    std::printf("%d of %d checks failed\n", failures, checks);
    return failures == 0 && checks > 0 ? 0 : 1;
}
