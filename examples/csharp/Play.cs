// Plays a game of Deep Sea Adventure and a Colossal Hunter fight: `dotnet run -- URL`.
// First generate the client, as docs/building/clients.md shows.
using Divemaster;

const string Seed = "keep this on the host";

using var http = new HttpClient();
var api = new Client(args.FirstOrDefault("http://127.0.0.1:8000"), http);
try
{
    await PlayDeepSea();
    await FightColossal();
}
catch (ApiException<ErrorReply> refusal) // Its own message leaves out what the service said.
{
    var error = refusal.Result.Error;
    Console.Error.WriteLine(error.Text);
    foreach (var problem in error.Problems) Console.Error.WriteLine($"{problem.Pointer}: {problem.Text}");
    Environment.ExitCode = 1;
}

async Task PlayDeepSea()
{
    var setup = new DeepSeaSetup { Players = [new() { Id = "ana" }, new() { Id = "ben" }, new() { Id = "cho" }] };
    var state = (await api.DeepSeaNewAsync(setup)).State;
    // Every seat is a bot here. For a person, offer the reply's LegalActions instead.
    while ((await api.DeepSeaAdviseAsync(new() { State = state, Seed = Seed })).Suggestion is { } action)
    {
        var verdict = await api.DeepSeaAdjudicateAsync(new() { State = state, Action = action, Seed = Seed });
        if (!verdict.Legal) throw new InvalidOperationException(verdict.Violation.Text);
        foreach (var happened in verdict.Events) Console.WriteLine(happened.Text);
        state = verdict.State;
    }
    Console.WriteLine(await api.DeepSeaRenderAsync(new() { State = state, Format = "text" }));
}

async Task FightColossal()
{
    var attack = new ColossalSetupAttack { Bonus = 2, Range = 1, Damage = 8 };
    var lunge = new ColossalSetupOption { Id = "lunge", Ap = 3, Move = "up 2 or less", Attack = attack };
    var kai = new ColossalSetupHunter { Id = "kai", Ap = 6, Ap_per_round = 6, Humanity = 10, Options = [lunge] };
    var fin = new ColossalPart { Id = "fin", At = new() { Column = 2, Altitude = 2 }, Target_number = 10, Hp = 24 };
    var state = (await api.ColossalNewAsync(new() { Hunters = [kai], Parts = [fin] })).State;
    while (state.Parts.Any(part => part.Hp > 0))
    {
        var offered = await api.ColossalChoicesAsync(new() { State = state, Hunter = "kai" });
        var actions = offered.Choices.FirstOrDefault()?.Actions ?? [new() { Type = "clearing" }];
        var replay = await api.ColossalReplayAsync(new() { State = state, Actions = actions, Seed = Seed });
        if (!replay.Legal) throw new InvalidOperationException(replay.Violation.Text);
        foreach (var happened in replay.Events) Console.WriteLine(happened.Text);
        state = replay.State;
    }
}
