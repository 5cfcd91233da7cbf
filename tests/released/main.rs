//! Programs that follow the docs of each release, named after its commit. They stand for other
//! people's programs, so one changes only for a break that CHANGELOG.md lists.

mod release_6706e35;
mod release_ef5ecb0;
