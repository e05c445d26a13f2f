// Every command that a page can call. Each line names a function, which takes the `AppHandle` and
// then these arguments. The handler, the TypeScript types and build.rs's permissions come from here.
commands! {
    play::send(request: CommandJson, queries: Vec<Asked>) -> Sent;
    play::ask(queries: Vec<Asked>) -> Vec<Result<Answered, String>>;
    choose::choose_file(kind: String, extensions: Vec<String>) -> Option<PathBuf>;
    closing::quit() -> ();
    dropping::dropped_file() -> Option<DroppedFile>;
    exports::export_mission(mission: MissionId) -> Option<String>;
    exports::export_pack() -> Option<String>;
    exports::export_runs(format: RunFormat, pool: RunPool) -> Option<String>;
    exports::save_recap(night: Option<NightId>, secrets: bool) -> Option<String>;
    odds::forecast(turn: u64, matchup: Option<Matchup>) -> Option<Forecast>;
    odds::odds(typed: String) -> Option<Odds>;
    paper::preview(printout: Printout) -> Preview;
    paper::print(printout: Printout, view: bool) -> Option<Printed>;
    pictures::add_picture(file: String, purpose: PictureUse) -> Picture;
    pictures::picture(part: PicturePart) -> String;
    pictures::players_picture(part: PicturePart) -> Option<String>;
    players::players_view() -> Option<PlayersView>;
    players::players_window(order: Option<Order>) -> bool;
    safekeeping::back_up() -> ();
    safekeeping::backups() -> Backups;
    safekeeping::export_campaign(campaign: CampaignId) -> Option<Exported>;
    safekeeping::import_campaign() -> Option<String>;
    safekeeping::note_fault(fault: String) -> ();
    safekeeping::restore(name: Option<String>) -> Option<Backup>;
    safekeeping::show_data_folder() -> ();
    sharing::networks() -> Vec<Network>;
    sharing::share(order: Option<ShareOrder>) -> Option<Sharing>;
}
