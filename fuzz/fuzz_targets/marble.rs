#![no_main]

tiltpop::fuzz_target!(marble, tiltpop::marble::FastEngine);
