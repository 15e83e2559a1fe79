// Plays a game of Deep Sea Adventure and a Colossal Hunter fight: `go run . URL`.
// First generate the client, as docs/building/clients.md shows.
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"net/http"
	"os"

	dm "play/divemaster"
)

const seed = "keep this on the host"

var ctx = context.Background()

func answer[Reply any](reply Reply, _ *http.Response, err error) Reply {
	var refusal *dm.GenericOpenAPIError
	if errors.As(err, &refusal) {
		log.Fatalf("%v: %s", err, refusal.Body())
	} else if err != nil {
		log.Fatal(err)
	}
	return reply
}

func playDeepSea(api *dm.DeepSeaAdventureAPIService) {
	setup := dm.DeepSeaSetup{Players: []dm.DeepSeaPlayer{{Id: "ana"}, {Id: "ben"}, {Id: "cho"}}}
	state := answer(api.DeepSeaNew(ctx).DeepSeaSetup(setup).Execute()).State
	for {
		// Every seat is a bot here. For a person, offer the reply's LegalActions instead.
		question := dm.DeepSeaAdviseRequest{State: state, Seed: dm.PtrString(seed)}
		action := answer(api.DeepSeaAdvise(ctx).DeepSeaAdviseRequest(question).Execute()).Suggestion
		if action == nil {
			break
		}
		request := dm.DeepSeaAdjudicateRequest{State: state, Action: *action, Seed: dm.PtrString(seed)}
		verdict := answer(api.DeepSeaAdjudicate(ctx).DeepSeaAdjudicateRequest(request).Execute())
		if !verdict.Legal {
			log.Fatal(verdict.Violation.Text)
		}
		for _, event := range verdict.Events {
			fmt.Println(event.Text)
		}
		state = *verdict.State
	}
	picture := dm.DeepSeaRenderRequest{State: state, Format: dm.PtrString("text")}
	fmt.Println(answer(api.DeepSeaRender(ctx).DeepSeaRenderRequest(picture).Execute()))
}

func fightColossal(api *dm.ColossalHunterAPIService) {
	attack := dm.ColossalSetupAttack{}
	attack.SetBonus(2)
	attack.SetRange(1)
	attack.SetDamage(8)
	lunge := dm.ColossalSetupOption{Id: "lunge", Move: dm.PtrString("up 2 or less"), Attack: &attack}
	lunge.SetAp(3)
	kai := dm.ColossalSetupHunter{Id: "kai", Ap: 6, Humanity: 10, Options: []dm.ColossalSetupOption{lunge}}
	kai.SetApPerRound(6)
	fin := dm.ColossalPart{Id: "fin", At: dm.ColossalArea{Column: 2, Altitude: 2}, TargetNumber: 10}
	fin.SetHp(24)
	setup := dm.ColossalSetup{Hunters: []dm.ColossalSetupHunter{kai}, Parts: []dm.ColossalPart{fin}}
	state := answer(api.ColossalNew(ctx).ColossalSetup(setup).Execute()).State
	for state.Parts[0].GetHp() > 0 {
		question := dm.ColossalChoicesRequest{State: state, Hunter: dm.PtrString("kai")}
		choices := answer(api.ColossalChoices(ctx).ColossalChoicesRequest(question).Execute()).Choices
		request := dm.ColossalReplayRequest{State: state, Seed: dm.PtrString(seed)}
		request.Actions = []dm.ColossalAction{{Type: "clearing"}}
		if len(choices) > 0 {
			request.Actions = choices[0].Actions
		}
		replay := answer(api.ColossalReplay(ctx).ColossalReplayRequest(request).Execute())
		if !replay.Legal {
			log.Fatal(replay.Violation.Text)
		}
		for _, event := range replay.Events {
			fmt.Println(event.Text)
		}
		state = replay.State
	}
}

func main() {
	config := dm.NewConfiguration()
	config.Servers = dm.ServerConfigurations{{URL: "http://127.0.0.1:8000"}}
	if len(os.Args) > 1 {
		config.Servers[0].URL = os.Args[1]
	}
	client := dm.NewAPIClient(config)
	playDeepSea(client.DeepSeaAdventureAPI)
	fightColossal(client.ColossalHunterAPI)
}
