#![no_main]

tiltpop::fuzz_target!(puyo, tiltpop::puyo::FastEngine);
